package dev.scenelink.levels.internal.text;

/** Reads the numbers that editors write, without making a string of each. */
public final class Decimals {
  /** So many digits and their power of ten are exact, and one division rounds rightly. */
  private static final int MOST_DIGITS = 15;

  private Decimals() {}

  /** A cast to long. TeaVM's own throws on NaN and infinity, and wraps around. */
  public static long toLong(double number) {
    if (Math.abs(number) < 0x1p63) {
      return (long) number;
    }
    return number > 0 ? Long.MAX_VALUE : number < 0 ? Long.MIN_VALUE : 0;
  }

  /** As {@link Double#parseDouble}, and quicker for a plain number. */
  public static double parse(String text) {
    double plain = plain(text, 0, text.length());
    return Double.isNaN(plain) ? Double.parseDouble(text) : plain;
  }

  /** What {@link Double#parseDouble} gives for a short number such as -12.5, or else NaN. */
  static double plain(String text, int start, int end) {
    boolean isNegative = start < end && text.charAt(start) == '-';
    long digits = 0;
    int count = 0;
    double scale = 0;
    for (int i = isNegative ? start + 1 : start; i < end; i++) {
      char c = text.charAt(i);
      if (c >= '0' && c <= '9' && ++count <= MOST_DIGITS) {
        digits = 10 * digits + (c - '0');
        scale *= 10;
      } else if (c == '.' && scale == 0) {
        scale = 1;
      } else {
        return Double.NaN;
      }
    }
    double size = scale == 0 ? (double) digits : digits / scale;
    return count == 0 ? Double.NaN : isNegative ? -size : size;
  }
}
