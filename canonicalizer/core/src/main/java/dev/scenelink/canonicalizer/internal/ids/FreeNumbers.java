package dev.scenelink.canonicalizer.internal.ids;

import dev.scenelink.canonicalizer.internal.arrays.LongIntMap;

/** The numbers that no document may take any more. */
final class FreeNumbers {
  static final long LAST = Integer.MAX_VALUE;

  /** For a taken number up to {@link #LAST}: a number up to which all are taken. */
  private final LongIntMap takenThrough = new LongIntMap(8);

  void take(long number) {
    takenThrough.put(number, (int) (number & LAST));
  }

  boolean isFree(long number) {
    return takenThrough.get(number) == LongIntMap.ABSENT;
  }

  /** Returns the first free number from {@code from} upward, or one above {@link #LAST}. */
  long firstFrom(long from) {
    long free = from;
    while (free <= LAST && !isFree(free)) {
      free = takenThrough.get(free) + 1L;
    }
    // Thousands of documents may want one number. Shorten the way for the next of them.
    for (long passed = from; passed < free; ) {
      passed = takenThrough.put(passed, (int) (free - 1)) + 1L;
    }
    return free;
  }

  /** Takes the first free number from {@code from} upward, where 1 follows {@link #LAST}. */
  long takeFirstFrom(long from) {
    long number = firstFrom(from);
    if (number > LAST) {
      number = firstFrom(1);
    }
    take(number);
    return number;
  }
}
