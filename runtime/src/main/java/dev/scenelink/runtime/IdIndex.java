package dev.scenelink.runtime;

import static dev.scenelink.runtime.Handles.NONE;

/**
 * Finds all rows that have one ID. They form a doubly linked chain: the target if there is one, and
 * then the links. An open-addressed table leads to each chain's head. It holds no references, so
 * the garbage collector has nothing to do here.
 */
final class IdIndex {
  final Handles handles = new Handles();

  /** Each is 0, or an ID's hash above its chain's head. The hash spares visits to the rows. */
  private long[] slots = new long[64];

  private int chains;

  /** The handle of the target that has this ID, or {@link Handles#NONE}. */
  int target(long high, long low) {
    return ifTarget((int) slots[find(LinkId.hash(high, low), high, low)]);
  }

  /** Adds a target, unless another has its ID. Returns that other, or {@link Handles#NONE}. */
  int addTarget(TargetTable table, int row) {
    int hash = hash(table, row);
    int at = find(hash, table.high(row), table.low(row));
    int rival = ifTarget((int) slots[at]);
    if (rival == NONE) {
      pushHead(at, hash, table, row);
    }
    return rival;
  }

  /** Adds a link, and returns its target or {@link Handles#NONE}. */
  int addLink(LinkTable table, int row) {
    int hash = hash(table, row);
    int at = find(hash, table.high(row), table.low(row));
    int target = ifTarget((int) slots[at]);
    if (target == NONE) {
      pushHead(at, hash, table, row);
      return NONE;
    }
    int handle = Handles.of(table, row);
    int next = handles.table(target).next(handles.row(target));
    table.setNeighbours(row, target, next);
    setNext(target, handle);
    setPrevious(next, handle);
    return target;
  }

  /** The target of a link that is in the index, or {@link Handles#NONE}. */
  int targetOf(LinkTable table, int row) {
    int previous = table.previous(row);
    // Most targets have one link, which is then next to it.
    return previous == NONE || ifTarget(previous) != NONE
        ? previous
        : target(table.high(row), table.low(row));
  }

  void remove(Table table, int row) {
    int previous = table.previous(row);
    int next = table.next(row);
    setPrevious(next, previous);
    if (previous != NONE) {
      setNext(previous, next);
      return;
    }
    int hash = hash(table, row);
    long slot = slot(hash, Handles.of(table, row));
    int mask = slots.length - 1;
    int at = hash & mask;
    while (slots[at] != slot) {
      at = (at + 1) & mask;
    }
    if (next != NONE) {
      slots[at] = slot(hash, next);
    } else {
      vacate(at);
    }
  }

  /** The slot of this ID's chain, or the empty one where it would go. */
  private int find(int hash, long high, long low) {
    int mask = slots.length - 1;
    for (int at = hash & mask; ; at = (at + 1) & mask) {
      long slot = slots[at];
      if (slot == 0) {
        return at;
      }
      if ((int) (slot >>> 32) == hash) {
        Table table = handles.table((int) slot);
        int row = handles.row((int) slot);
        if (table.high(row) == high && table.low(row) == low) {
          return at;
        }
      }
    }
  }

  private void pushHead(int at, int hash, Table table, int row) {
    int head = (int) slots[at];
    int handle = Handles.of(table, row);
    table.setNeighbours(row, NONE, head);
    slots[at] = slot(hash, handle);
    if (head != NONE) {
      setPrevious(head, handle);
    } else if (++chains > slots.length / 2) {
      grow();
    }
  }

  /** Empties a slot and moves later ones back, so that churn leaves no tombstones. */
  private void vacate(int hole) {
    int mask = slots.length - 1;
    for (int at = (hole + 1) & mask; slots[at] != 0; at = (at + 1) & mask) {
      int home = (int) (slots[at] >>> 32);
      if (((at - home) & mask) >= ((at - hole) & mask)) {
        slots[hole] = slots[at];
        hole = at;
      }
    }
    slots[hole] = 0;
    chains--;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[old.length * 2];
    int mask = slots.length - 1;
    for (long slot : old) {
      if (slot != 0) {
        int at = (int) (slot >>> 32) & mask;
        while (slots[at] != 0) {
          at = (at + 1) & mask;
        }
        slots[at] = slot;
      }
    }
  }

  private int ifTarget(int handle) {
    return handle != NONE && handles.table(handle) instanceof TargetTable ? handle : NONE;
  }

  private void setNext(int handle, int next) {
    Table table = handles.table(handle);
    int row = handles.row(handle);
    table.setNeighbours(row, table.previous(row), next);
  }

  private void setPrevious(int handle, int previous) {
    if (handle != NONE) {
      Table table = handles.table(handle);
      int row = handles.row(handle);
      table.setNeighbours(row, previous, table.next(row));
    }
  }

  private static int hash(Table table, int row) {
    return LinkId.hash(table.high(row), table.low(row));
  }

  private static long slot(int hash, int handle) {
    return ((long) hash << 32) | handle;
  }
}
