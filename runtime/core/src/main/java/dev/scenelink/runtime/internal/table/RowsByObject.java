package dev.scenelink.runtime.internal.table;

import java.util.Arrays;

/**
 * Finds a table's rows by the identity of their object, for two or three ints a row. Its chains
 * hold each row plus one, so that 0 ends them.
 */
final class RowsByObject extends Buckets {
  static final int END = -1;

  private final Table table;
  private int[] nextInBucket;
  private int count;

  RowsByObject(Table table, int capacity) {
    super(Integer.highestOneBit(table.size() | 1) * 2);
    this.table = table;
    nextInBucket = new int[capacity];
    for (int row = table.size() - 1; row >= 0; row--) {
      if (table.hasObject(row) && table.isFindable(row)) {
        add(row);
      }
    }
  }

  void resize(int capacity) {
    nextInBucket = Arrays.copyOf(nextInBucket, capacity);
  }

  void add(int row) {
    insert(row);
    growTo(++count);
  }

  void remove(int row) {
    count--;
    int bucket = bucket(table.object(row));
    int before = head(bucket) - 1;
    if (before == row) {
      setHead(bucket, nextInBucket[row]);
      return;
    }
    while (nextInBucket[before] != row + 1) {
      before = nextInBucket[before] - 1;
    }
    nextInBucket[before] = nextInBucket[row];
  }

  /** The object's first row, or {@link #END}. */
  int first(Object object) {
    return seek(head(bucket(object)) - 1, object);
  }

  /** The next row with this row's object, or {@link #END}. */
  int next(int row) {
    return seek(nextInBucket[row] - 1, table.object(row));
  }

  @Override
  protected void redistribute(int chain) {
    while (chain != 0) {
      int row = chain - 1;
      chain = nextInBucket[row];
      insert(row);
    }
  }

  private void insert(int row) {
    int bucket = bucket(table.object(row));
    nextInBucket[row] = head(bucket);
    setHead(bucket, row + 1);
  }

  private int seek(int row, Object object) {
    while (row != END && table.object(row) != object) {
      row = nextInBucket[row] - 1;
    }
    return row;
  }

  private int bucket(Object object) {
    return bucketOf(System.identityHashCode(object));
  }
}
