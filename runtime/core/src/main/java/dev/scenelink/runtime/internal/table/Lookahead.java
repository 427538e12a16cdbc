package dev.scenelink.runtime.internal.table;

import static dev.scenelink.runtime.internal.table.RowRefs.NONE;

/**
 * Reads what the next rows will need, only to bring it into the cache. The loops here are so short
 * that the CPU waits for many misses at once, where the real work would meet them one by one. It
 * changes nothing, and leaves out tables that are small enough to be in the cache anyway.
 */
public final class Lookahead {
  private static final int ROWS = 64;
  private static final int LARGE = 4096;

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
    if (row % ROWS == 0 && table.size() > LARGE) {
      int count = Math.min(ROWS, table.size() - row);
      for (int i = 0; i < count; i++) {
        found[i] = index.firstInBucket(table, row + i);
      }
      readRows(count);
      if (table instanceof LinkTable) {
        readEnds(table, row, count);
      }
    }
  }

  /**
   * Call it for each link in turn, before its field is read. Small tables count too, as all are
   * read in one go.
   */
  public void beforeReading(LinkTable table, int row) {
    if (row % ROWS == 0) {
      int sum = 0;
      for (int i = Math.min(row + ROWS, table.size()) - 1; i >= row; i--) {
        sum += table.touch(i);
      }
      sink += sum;
    }
  }

  /** For the links {@code firstRow + i}, where {@code i} is a bit of {@code rows}. */
  void beforeWriting(Table table, int firstRow, long rows) {
    if (table.size() > LARGE && Long.bitCount(rows) > ROWS / 4) {
      int count = Math.min(ROWS, table.size() - firstRow);
      for (int i = 0; i < count; i++) {
        found[i] = (rows >>> i & 1) == 0 ? NONE : table.previous(firstRow + i);
      }
      readEnds(table, firstRow, count);
    }
  }

  private void readRows(int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
      if (found[i] != NONE) {
        sum += refs.table(found[i]).previous(refs.row(found[i]));
      }
    }
    sink += sum;
  }

  /** Reads the holders, and the objects that were found, whose class a store will check. */
  private void readEnds(Table links, int firstRow, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
      sum += links.touch(firstRow + i);
    }
    for (int i = 0; i < count; i++) {
      sum += found[i] > 0 ? refs.table(found[i]).touch(refs.row(found[i])) : 0;
    }
    sink += sum;
  }
}
