package dev.scenelink.runtime;

import java.util.Arrays;

/** A growable stack of ints. */
final class IntList {
  private int[] values = new int[2];
  private int size;

  boolean isEmpty() {
    return size == 0;
  }

  void add(int value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, size * 2);
    }
    values[size++] = value;
  }

  int pop() {
    return values[--size];
  }

  int[] toArray() {
    return Arrays.copyOf(values, size);
  }
}
