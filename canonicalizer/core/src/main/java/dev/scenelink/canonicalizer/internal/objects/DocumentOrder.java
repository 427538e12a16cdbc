package dev.scenelink.canonicalizer.internal.objects;

import dev.scenelink.canonicalizer.internal.arrays.Ints;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The orders by ID in which files keep their documents. */
public enum DocumentOrder {
  ASCENDING,
  /** The order of a {@code .scene} file, which puts kept IDs among the canonical ones. */
  LOW_BITS_FIRST;

  public int compare(long a, long b) {
    int low = Long.compare(a & Integer.MAX_VALUE, b & Integer.MAX_VALUE);
    return this == LOW_BITS_FIRST && low != 0 ? low : Long.compare(a, b);
  }

  /** Returns the indexes of some IDs in this order. */
  public int[] sort(long[] ids) {
    int[] order = new int[ids.length];
    Arrays.setAll(order, i -> i);
    Ints.sort(order, 0, order.length, (a, b) -> compare(ids[a], ids[b]));
    return order;
  }

  /** Returns the order for a file's format. */
  public static DocumentOrder of(Snapshot file) {
    return file.format() == 0 ? ASCENDING : LOW_BITS_FIRST;
  }

  /** Returns the order that a file keeps, or null if it is not sorted. */
  public static @Nullable DocumentOrder keptBy(Snapshot file) {
    DocumentOrder order = of(file);
    for (int d = 1; d < file.count; d++) {
      if (order.compare(file.id(d - 1), file.id(d)) > 0) {
        return null;
      }
    }
    return order;
  }
}
