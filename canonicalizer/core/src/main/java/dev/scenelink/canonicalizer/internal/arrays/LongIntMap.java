package dev.scenelink.canonicalizer.internal.arrays;

/** A map from numbers to numbers that boxes nothing. */
public final class LongIntMap {
  public static final int ABSENT = -1;

  /** Differs between runs, so that no file can be written to make every ID collide. */
  private static final long SEED = System.nanoTime();

  private long[] keys;
  private int[] valuesPlusOne;
  private int size;

  public LongIntMap(int expected) {
    int capacity = Integer.highestOneBit(Math.max(expected, 4) * 3);
    keys = new long[capacity];
    valuesPlusOne = new int[capacity];
  }

  public int get(long key) {
    return valuesPlusOne[slot(key)] - 1;
  }

  /** Returns the value that the key had. */
  public int put(long key, int value) {
    int slot = slot(key);
    int old = valuesPlusOne[slot] - 1;
    keys[slot] = key;
    valuesPlusOne[slot] = value + 1;
    if (old == ABSENT && ++size > keys.length / 4 * 3) {
      grow();
    }
    return old;
  }

  /** Spreads every bit of a number over all 64. */
  public static long mix(long value) {
    long mixed = (value ^ value >>> 32) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ mixed >>> 29) * 0xBF58476D1CE4E5B9L;
    return mixed ^ mixed >>> 32;
  }

  private int slot(long key) {
    int mask = keys.length - 1;
    int slot = (int) mix(key + SEED) & mask;
    while (valuesPlusOne[slot] != 0 && keys[slot] != key) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    long[] oldKeys = keys;
    int[] oldValues = valuesPlusOne;
    keys = new long[oldKeys.length * 2];
    valuesPlusOne = new int[oldKeys.length * 2];
    for (int i = 0; i < oldKeys.length; i++) {
      if (oldValues[i] != 0) {
        int slot = slot(oldKeys[i]);
        keys[slot] = oldKeys[i];
        valuesPlusOne[slot] = oldValues[i];
      }
    }
  }
}
