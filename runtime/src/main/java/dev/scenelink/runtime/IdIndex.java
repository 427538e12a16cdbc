package dev.scenelink.runtime;

import static dev.scenelink.runtime.Handles.NONE;
import static dev.scenelink.runtime.Handles.isTarget;

/**
 * Finds all rows that have one ID. They form a doubly linked chain: the target if there is one, and
 * then the links. A chain's head has no previous row, so it keeps there the complement of the next
 * head in its hash bucket. The index holds no references, so the collector has nothing to do here.
 */
final class IdIndex {
  final Handles handles = new Handles();
  final Lookahead lookahead = new Lookahead(this);

  private int[] buckets = new int[64];
  private int chains;

  /** The handle of the target that has this ID, or {@link Handles#NONE}. */
  int target(long high, long low) {
    int head = find(buckets[bucket(high, low)], high, low);
    return isTarget(head) ? head : NONE;
  }

  /** Adds a target, unless another has its ID. Returns that other, or {@link Handles#NONE}. */
  int addTarget(TargetTable table, int row) {
    long high = table.high(row);
    long low = table.low(row);
    int bucket = bucket(high, low);
    int head = find(buckets[bucket], high, low);
    if (head == NONE) {
      startChain(bucket, table, row);
    } else if (isTarget(head)) {
      return head;
    } else {
      int handle = Handles.of(table, row);
      table.setNeighbours(row, swapPrevious(head, handle), head);
      replaceHead(bucket, head, handle);
    }
    return NONE;
  }

  /** Adds a link, and returns its target or {@link Handles#NONE}. */
  int addLink(LinkTable table, int row) {
    long high = table.high(row);
    long low = table.low(row);
    int bucket = bucket(high, low);
    int head = find(buckets[bucket], high, low);
    if (head == NONE) {
      startChain(bucket, table, row);
      return NONE;
    }
    int handle = Handles.of(table, row);
    int next = swapNext(head, handle);
    table.setNeighbours(row, head, next);
    if (next != NONE) {
      swapPrevious(next, handle);
    }
    return isTarget(head) ? head : NONE;
  }

  /** The target of a link that is in the index and has one. */
  int targetOf(LinkTable table, int row) {
    int previous = table.previous(row);
    // Most targets have one link, which is then next to it.
    return isTarget(previous) ? previous : target(table.high(row), table.low(row));
  }

  void remove(Table table, int row) {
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
    replaceHead(bucket(table.high(row), table.low(row)), Handles.of(table, row), next);
  }

  boolean isLarge() {
    return chains > 8192;
  }

  /** Most often the head of the row's chain, if that has one. */
  int firstInBucket(Table table, int row) {
    return buckets[bucket(table.high(row), table.low(row))];
  }

  private int bucket(long high, long low) {
    return LinkId.hash(high, low) & (buckets.length - 1);
  }

  private int find(int head, long high, long low) {
    while (head != NONE) {
      Table table = handles.table(head);
      int row = handles.row(head);
      if (table.low(row) == low && table.high(row) == high) {
        break;
      }
      head = ~table.previous(row);
    }
    return head;
  }

  private void startChain(int bucket, Table table, int row) {
    table.setNeighbours(row, ~buckets[bucket], NONE);
    buckets[bucket] = Handles.of(table, row);
    if (++chains > buckets.length / 2) {
      grow();
    }
  }

  private void replaceHead(int bucket, int head, int successor) {
    int before = buckets[bucket];
    if (before == head) {
      buckets[bucket] = successor;
      return;
    }
    for (int next; (next = ~handles.table(before).previous(handles.row(before))) != head; ) {
      before = next;
    }
    swapPrevious(before, ~successor);
  }

  private void grow() {
    int[] old = buckets;
    buckets = new int[old.length * 2];
    for (int head : old) {
      while (head != NONE) {
        Table table = handles.table(head);
        int row = handles.row(head);
        int bucket = bucket(table.high(row), table.low(row));
        int nextHead = ~table.swapPrevious(row, ~buckets[bucket]);
        buckets[bucket] = head;
        head = nextHead;
      }
    }
  }

  private int swapNext(int handle, int next) {
    return handles.table(handle).swapNext(handles.row(handle), next);
  }

  private int swapPrevious(int handle, int previous) {
    return handles.table(handle).swapPrevious(handles.row(handle), previous);
  }
}
