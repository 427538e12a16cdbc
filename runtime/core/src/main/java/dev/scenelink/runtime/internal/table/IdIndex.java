package dev.scenelink.runtime.internal.table;

import static dev.scenelink.runtime.internal.table.RowRefs.NONE;
import static dev.scenelink.runtime.internal.table.RowRefs.isTarget;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.internal.place.IntList;

/**
 * Finds all rows that have one ID. They form a doubly linked chain: the target if there is one, and
 * then the links. A chain's head has no previous row, so it keeps there the complement of the next
 * head in its hash bucket. The index holds no references, so the collector has nothing to do here.
 */
public final class IdIndex extends Buckets {
  public final RowRefs refs = new RowRefs();
  public final Lookahead lookahead = new Lookahead(this);

  private int chains;

  public IdIndex() {
    super(64);
  }

  /** The ref of the target that has this ID, or {@link RowRefs#NONE}. */
  public int target(LinkId id) {
    int head = chainOf(id.high(), id.low());
    return isTarget(head) && !refs.table(head).hidden ? head : NONE;
  }

  /** The same, even if its scene is still arriving. */
  public int targetEvenIfHidden(LinkId id) {
    int head = chainOf(id.high(), id.low());
    boolean hasLeft = isTarget(head) && refs.targetTable(head).hasLeft;
    return isTarget(head) && !hasLeft ? head : NONE;
  }

  /** The refs of all links that have an ID, whether or not a target has it. */
  public int[] links(LinkId id) {
    IntList links = new IntList();
    int ref = chainOf(id.high(), id.low());
    for (; ref != NONE; ref = refs.table(ref).next(refs.row(ref))) {
      if (!isTarget(ref) && !refs.table(ref).hidden) {
        links.add(ref);
      }
    }
    return links.toArray();
  }

  /** Adds a target, unless another has its ID. Returns that other, or {@link RowRefs#NONE}. */
  public int addTarget(TargetTable table, int row) {
    long high = table.high(row);
    long low = table.low(row);
    int bucket = bucket(high, low);
    int head = find(head(bucket), high, low);
    if (head == NONE) {
      startChain(bucket, table, row);
    } else if (isTarget(head)) {
      return head;
    } else {
      int ref = RowRefs.of(table, row);
      table.setNeighbours(row, swapPrevious(head, ref), head);
      replaceHead(bucket, head, ref);
    }
    return NONE;
  }

  /** Adds a link, and returns its target or {@link RowRefs#NONE}. */
  public int addLink(LinkTable table, int row) {
    long high = table.high(row);
    long low = table.low(row);
    int bucket = bucket(high, low);
    int head = find(head(bucket), high, low);
    if (head == NONE) {
      startChain(bucket, table, row);
      return NONE;
    }
    int ref = RowRefs.of(table, row);
    int next = swapNext(head, ref);
    table.setNeighbours(row, head, next);
    if (next != NONE) {
      swapPrevious(next, ref);
    }
    return ifShownTo(table, head);
  }

  /** The target of a link that is in the index, or {@link RowRefs#NONE}. */
  public int targetOf(LinkTable table, int row) {
    int previous = table.previous(row);
    // Most targets have one link, which is then next to it.
    if (previous > 0 && isTarget(previous)) {
      return ifShownTo(table, previous);
    }
    return ifShownTo(table, chainOf(table.high(row), table.low(row)));
  }

  public void remove(Table table, int row) {
    int previous = table.previous(row);
    int next = table.next(row);
    if (next != NONE) {
      swapPrevious(next, previous);
    }
    if (previous > 0) {
      swapNext(previous, next);
      return;
    }
    if (next == NONE) {
      next = ~previous;
      chains--;
    }
    replaceHead(bucket(table.high(row), table.low(row)), RowRefs.of(table, row), next);
  }

  /** Most often the head of the row's chain, if that has one. */
  int firstInBucket(Table table, int row) {
    return head(bucket(table.high(row), table.low(row)));
  }

  private int chainOf(long high, long low) {
    return find(head(bucket(high, low)), high, low);
  }

  /** The links of a scene that is arriving find its own targets before any other link can. */
  private int ifShownTo(LinkTable links, int head) {
    return isTarget(head) && (!refs.table(head).hidden || refs.table(head).owner == links.owner)
        ? head
        : NONE;
  }

  private int bucket(long high, long low) {
    return bucketOf(IdBits.hash(high, low));
  }

  private int find(int head, long high, long low) {
    while (head != NONE) {
      Table table = refs.table(head);
      int row = refs.row(head);
      if (table.low(row) == low && table.high(row) == high) {
        break;
      }
      head = ~table.previous(row);
    }
    return head;
  }

  private void startChain(int bucket, Table table, int row) {
    table.setNeighbours(row, ~head(bucket), NONE);
    setHead(bucket, RowRefs.of(table, row));
    growTo(++chains * 2);
  }

  private void replaceHead(int bucket, int head, int successor) {
    int before = head(bucket);
    if (before == head) {
      setHead(bucket, successor);
      return;
    }
    for (int next; (next = ~refs.table(before).previous(refs.row(before))) != head; ) {
      before = next;
    }
    swapPrevious(before, ~successor);
  }

  @Override
  protected void redistribute(int head) {
    while (head != NONE) {
      Table table = refs.table(head);
      int row = refs.row(head);
      int bucket = bucket(table.high(row), table.low(row));
      int nextHead = ~table.swapPrevious(row, ~head(bucket));
      setHead(bucket, head);
      head = nextHead;
    }
  }

  private int swapNext(int ref, int next) {
    return refs.table(ref).swapNext(refs.row(ref), next);
  }

  private int swapPrevious(int ref, int previous) {
    return refs.table(ref).swapPrevious(refs.row(ref), previous);
  }
}
