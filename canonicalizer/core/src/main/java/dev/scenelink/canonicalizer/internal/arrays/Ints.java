package dev.scenelink.canonicalizer.internal.arrays;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/** What {@link Arrays} lacks for arrays of indexes. */
public final class Ints {
  private Ints() {}

  public static int[] filled(int length, int value) {
    int[] array = new int[length];
    Arrays.fill(array, value);
    return array;
  }

  public static void sortByValue(int[] indexes, int from, int to, long[] values) {
    sort(indexes, from, to, (a, b) -> Long.compare(values[a], values[b]));
  }

  /** A stable merge sort that takes linear time on a range that is nearly in order. */
  public static void sort(int[] array, int from, int to, IntBinaryOperator comparator) {
    int[] left = {};
    for (int width = 1; width < to - from; width *= 2) {
      for (int low = from; low + width < to; low += 2 * width) {
        int middle = low + width;
        if (comparator.applyAsInt(array[middle - 1], array[middle]) <= 0) {
          continue;
        }
        if (left.length < width) {
          left = new int[width];
        }
        System.arraycopy(array, low, left, 0, width);
        int high = Math.min(middle + width, to);
        for (int i = 0, j = middle, out = low; i < width; out++) {
          boolean rightFirst = j < high && comparator.applyAsInt(left[i], array[j]) > 0;
          array[out] = rightFirst ? array[j++] : left[i++];
        }
      }
    }
  }

  /**
   * Returns the capacity for a full table whose rows came from the first {@code read} bytes of a
   * text. Foreseeing the rest wastes much less than doubling does.
   */
  public static int nextCapacity(int rows, int read, int length) {
    long foreseen = (long) rows * length / Math.max(read, 1);
    return (int) Math.min(foreseen, rows * 16L) + rows / 2;
  }
}
