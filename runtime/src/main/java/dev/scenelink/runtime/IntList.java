package dev.scenelink.runtime;

import java.util.Arrays;

/** A growable list of ints whose order does not matter. */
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

  /** Removes a value that is in the list. */
  void remove(int value) {
    int at = size - 1;
    while (values[at] != value) {
      at--;
    }
    values[at] = pop();
  }

  int[] toArray() {
    return Arrays.copyOf(values, size);
  }
}
