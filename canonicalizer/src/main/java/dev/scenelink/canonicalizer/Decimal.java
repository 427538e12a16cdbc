package dev.scenelink.canonicalizer;

/** Signed 64-bit numbers, read from and written into text with no string in between. */
final class Decimal {
  private static final int ALWAYS_FITS = 18;

  private Decimal() {}

  /** Returns the end of the number that starts at {@code from}, or {@code from} if none does. */
  static int end(byte[] text, int from) {
    int digits = Bytes.at(text, from) == '-' ? from + 1 : from;
    int p = digits;
    while (p < text.length && text[p] >= '0' && text[p] <= '9') {
      p++;
    }
    return p == digits ? from : p;
  }

  /** Returns the number in a range that {@link #end} gave, or 0 if it is empty or too large. */
  static long parse(byte[] text, int from, int to) {
    boolean negative = from < to && text[from] == '-';
    int p = negative ? from + 1 : from;
    long value = 0; // Kept negative, because Long.MIN_VALUE has no positive twin.
    for (int safe = Math.min(to, p + ALWAYS_FITS); p < safe; p++) {
      value = value * 10 - (text[p] - '0');
    }
    for (; p < to; p++) {
      int digit = text[p] - '0';
      if (value < (Long.MIN_VALUE + digit) / 10) {
        return 0;
      }
      value = value * 10 - digit;
    }
    return negative ? value : value == Long.MIN_VALUE ? 0 : -value;
  }

  static int length(long value) {
    int length = value < 0 ? 2 : 1;
    long negative = value < 0 ? value : -value;
    for (long bound = -10; negative <= bound; bound *= 10) {
      length++;
      if (bound < Long.MIN_VALUE / 10) {
        break;
      }
    }
    return length;
  }

  /** Writes a number and returns the offset after it. */
  static int write(long value, byte[] out, int offset) {
    int end = offset + length(value);
    int p = end;
    long rest = value < 0 ? value : -value;
    do {
      long next = rest / 10;
      out[--p] = (byte) ('0' + next * 10 - rest);
      rest = next;
    } while (rest != 0);
    if (value < 0) {
      out[offset] = '-';
    }
    return end;
  }
}
