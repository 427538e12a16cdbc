package dev.scenelink.runtime.internal.table;

import static dev.scenelink.runtime.internal.table.RowRefs.NONE;
import static dev.scenelink.runtime.internal.table.RowRefs.isTarget;

/**
 * Reads what the next rows will need, only to bring it into the cache. The loops here are so short
 * that the CPU waits for many misses at once, where the real work would meet them one by one. It
 * changes nothing, and does nothing while the index is small enough to be in the cache anyway.
 */
public final class Lookahead {
  static final int ROWS = 64;

  private final IdIndex index;
  private final RowRefs refs;
  private final int[] found = new int[ROWS];

  /** Keeps the compiler from dropping the reads. */
  int sink;

  Lookahead(IdIndex index) {
    this.index = index;
    this.refs = index.refs;
  }

  /** Call it for each row in turn, before the row is added to the index. */
  public void beforeAdding(Table table, int row) {
    if (row % ROWS == 0 && index.isLarge()) {
      int count = Math.min(ROWS, table.size() - row);
      findHeads(table, row, count);
      readRows(count);
      if (table instanceof LinkTable) {
        readTargets(count);
      }
    }
  }

  /** Call it for each row in turn, before the row is removed from the index. */
  public void beforeRemoving(Table table, int row) {
    if (row % ROWS == 0 && index.isLarge()) {
      int count = Math.min(ROWS, (table.hidden ? table.endIndexed : table.size()) - row);
      if (table instanceof TargetTable || table.previous(row) < 0) {
        findHeads(table, row, count);
        readRows(count);
      }
      for (int i = 0; i < count; i++) {
        int previous = table.previous(row + i);
        found[i] = !table.hasObject(row + i) ? NONE : previous > 0 ? previous : table.next(row + i);
      }
      readRows(count);
      if (table instanceof LinkTable) {
        readTargets(count);
      }
    }
  }

  /** For the links {@code firstRow + i}, where {@code i} is a bit of {@code rows}. */
  void beforeWriting(Table table, int firstRow, long rows) {
    if (index.isLarge()) {
      int count = 0;
      for (; rows != 0; rows &= rows - 1) {
        found[count++] = table.previous(firstRow + Long.numberOfTrailingZeros(rows));
      }
      readTargets(count);
    }
  }

  private void findHeads(Table table, int row, int count) {
    for (int i = 0; i < count; i++) {
      found[i] = index.firstInBucket(table, row + i);
    }
  }

  private void readRows(int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
      if (found[i] != NONE) {
        Table table = refs.table(found[i]);
        int row = refs.row(found[i]);
        sum += table.previous(row) + (int) table.high(row);
      }
    }
    sink += sum;
  }

  /** A store into a link field checks the class of its target. */
  private void readTargets(int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
      if (isTarget(found[i])) {
        sum += refs.table(found[i]).object(refs.row(found[i])) instanceof Lookahead ? 1 : 0;
      }
    }
    sink += sum;
  }
}
