package dev.scenelink.canonicalizer.internal.text;

/** Signed 64-bit numbers, read from and written into text with no string in between. */
public final class Decimal {
  private static final int ALWAYS_FITS = 18;

  private Decimal() {}

  /** Returns the end of the number that starts at {@code from}, or {@code from} if none does. */
  static int end(byte[] text, int from) {
    int digits = Bytes.at(text, from) == '-' ? from + 1 : from;
    int p = Bytes.skipDigits(text, digits);
    return p == digits ? from : p;
  }

  /** Returns the number in a range that {@link #end} gave, or 0 if it is empty or too large. */
  static long parse(byte[] text, int from, int to) {
    boolean negative = from < to && text[from] == '-';
    int p = negative ? from + 1 : from;
    long value = 0; // Kept negative, because Long.MIN_VALUE has no positive twin.
    int safe = Math.min(to, p + ALWAYS_FITS);
    for (; p + 8 <= safe; p += 8) {
      value = value * 100_000_000 - eightDigits(Bytes.word(text, p));
    }
    for (; p < safe; p++) {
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

  /** Joins neighbouring digits into pairs, those into fours, and those into one number. */
  private static long eightDigits(long word) {
    long pairs = ((word & 0x0F0F0F0F0F0F0F0FL) * (10 * 0x100 + 1)) >>> 8;
    long fours = ((pairs & 0x00FF00FF00FF00FFL) * (100 * 0x10000 + 1)) >>> 16;
    return ((fours & 0x0000FFFF0000FFFFL) * (10_000 * 0x100000000L + 1)) >>> 32;
  }

  public static int length(long value) {
    long negative = value < 0 ? value : -value;
    boolean large = negative <= -100_000_000; // As nearly every ID is.
    int length = (value < 0 ? 1 : 0) + (large ? 9 : 1);
    for (long bound = large ? -1_000_000_000 : -10; negative <= bound; bound *= 10) {
      length++;
      if (bound < Long.MIN_VALUE / 10) {
        break;
      }
    }
    return length;
  }

  /** Writes a number and returns the offset after it. */
  public static int write(long value, byte[] out, int offset) {
    int end = offset + length(value);
    int p = end;
    long rest = value < 0 ? value : -value;
    for (; rest <= -100_000_000; rest /= 100_000_000) {
      p -= 8;
      Bytes.putWord(out, p, spellEightDigits(-(rest % 100_000_000)));
    }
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

  /** Splits a number into fours, pairs and digits. Each product and shift divides by 100 or 10. */
  private static long spellEightDigits(long value) {
    long fours = value / 10_000 | (value % 10_000) << 32;
    long hundreds = ((fours * 5243) >>> 19) & 0x0000007F0000007FL;
    long pairs = hundreds | (fours - hundreds * 100) << 16;
    long tens = ((pairs * 103) >>> 10) & 0x000F000F000F000FL;
    return tens | (pairs - tens * 10) << 8 | 0x3030303030303030L;
  }
}
