package dev.scenelink.runtime.internal.place;

import java.util.Arrays;

/** A growable stack of ints. */
public final class IntList {
  private int[] values = new int[2];
  private int size;

  public boolean isEmpty() {
    return size == 0;
  }

  public void add(int value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, size * 2);
    }
    values[size++] = value;
  }

  public int pop() {
    return values[--size];
  }

  public int[] toArray() {
    return Arrays.copyOf(values, size);
  }
}
