package dev.scenelink.runtime.internal.table;

import static dev.scenelink.runtime.internal.table.RowRefs.NONE;

import org.jspecify.annotations.Nullable;

/**
 * Reads what the next rows will need, only to bring it into the cache. The loops here are so short
 * that the CPU waits for many misses at once, where the real work would meet them one by one. It
 * changes nothing, and leaves out tables that are small enough to be in the cache anyway.
 */
public final class Lookahead {
  /** How far it reads ahead. */
  public static final int ROWS = 64;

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

  /** Call it for each row in turn, before the row enters the index or leaves it. */
  public void beforeIndexing(Table table, int row, boolean enters) {
    if (row % ROWS == 0 && table.size() > LARGE) {
      int count = Math.min(ROWS, table.size() - row);
      int sum = 0;
      for (int i = 0; i < count; i++) {
        boolean needsBucket = enters || table.previous(row + i) <= 0;
        int first = needsBucket ? index.firstInBucket(table, row + i) : NONE;
        found[i] = enters || !table.hasObject(row + i) ? first : table.neighbour(row + i);
        sum += first;
      }
      for (int i = 0; i < count; i++) {
        sum += found[i] > 0 ? refs.table(found[i]).previous(refs.row(found[i])) : 0;
      }
      sink += sum;
      if (enters && table instanceof LinkTable) {
        readFound(count);
        read(table.objects, row);
      }
    }
  }

  /** For the links {@code firstRow + i}, where {@code i} is a bit of {@code rows}. */
  void beforeWriting(Table table, int firstRow, long rows, boolean toFill) {
    if (table.size() > LARGE && Long.bitCount(rows) > ROWS / 4) {
      int count = toFill ? Math.min(ROWS, table.size() - firstRow) : 0;
      for (int i = 0; i < count; i++) {
        found[i] = (rows >>> i & 1) == 0 ? NONE : table.previous(firstRow + i);
      }
      readFound(count);
      read(table.objects, firstRow);
    }
  }

  /** Call it for each link in turn, before its field is read. Many small tables add up. */
  public void beforeReading(LinkTable table, int row) {
    if (row % ROWS == 0) {
      read(table.objects, row);
    }
  }

  /** Reads the objects from one position on. */
  public void read(@Nullable Object[] objects, int first) {
    int sum = 0;
    for (int i = first; i < Math.min(first + ROWS, objects.length); i++) {
      sum += objects[i] instanceof Lookahead ? 1 : 0;
    }
    sink += sum;
  }

  /** Reads the targets, whose class a store will check. */
  private void readFound(int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
      Object target = found[i] > 0 ? refs.table(found[i]).objects[refs.row(found[i])] : null;
      sum += target instanceof Lookahead ? 1 : 0;
    }
    sink += sum;
  }
}
