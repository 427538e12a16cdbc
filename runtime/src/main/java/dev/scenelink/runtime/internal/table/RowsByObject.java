package dev.scenelink.runtime.internal.table;

import java.util.Arrays;

/** Finds a table's rows by the identity of their object, for two or three ints a row. */
final class RowsByObject {
  static final int END = -1;

  private final Table table;
  private final int[] buckets;
  private final int[] nextInBucket;

  RowsByObject(Table table, int capacity) {
    this.table = table;
    buckets = new int[Integer.highestOneBit(capacity | 1) * 2];
    nextInBucket = new int[capacity];
    Arrays.fill(buckets, END);
    for (int row = table.size() - 1; row >= 0; row--) {
      if (table.hasObject(row)) {
        add(row);
      }
    }
  }

  void add(int row) {
    int bucket = bucket(table.object(row));
    nextInBucket[row] = buckets[bucket];
    buckets[bucket] = row;
  }

  void remove(int row) {
    int bucket = bucket(table.object(row));
    int before = buckets[bucket];
    if (before == row) {
      buckets[bucket] = nextInBucket[row];
      return;
    }
    while (nextInBucket[before] != row) {
      before = nextInBucket[before];
    }
    nextInBucket[before] = nextInBucket[row];
  }

  /** The object's first row, or {@link #END}. */
  int first(Object object) {
    return seek(buckets[bucket(object)], object);
  }

  /** The next row with this row's object, or {@link #END}. */
  int next(int row) {
    return seek(nextInBucket[row], table.object(row));
  }

  private int seek(int row, Object object) {
    while (row != END && table.object(row) != object) {
      row = nextInBucket[row];
    }
    return row;
  }

  private int bucket(Object object) {
    return System.identityHashCode(object) & (buckets.length - 1);
  }
}
