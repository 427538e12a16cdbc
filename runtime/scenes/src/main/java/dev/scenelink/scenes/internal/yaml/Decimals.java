package dev.scenelink.scenes.internal.yaml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * Spells floating-point numbers in few digits that read back exactly. {@code Float.toString} will
 * not do: its digits changed in JDK 19, and a team's files must not depend on who saved them.
 */
final class Decimals {
  // With at most 12 places, a quotient is never near enough to the middle of two floats for its
  // rounding to a double to change the float.
  private static final int MAX_PLACES = 12;

  private Decimals() {}

  /** Spells a double or, if {@code single}, a float. */
  static String format(double value, boolean single) {
    if (Double.isNaN(value)) {
      return ".nan";
    }
    String digits = formatMagnitude(Math.abs(value), single);
    return Math.copySign(1, value) < 0 ? "-" + digits : digits;
  }

  private static String formatMagnitude(double value, boolean single) {
    if (Double.isInfinite(value)) {
      return ".inf";
    }
    double scale = 1;
    for (int places = 0; places <= MAX_PLACES && value * scale < 1e15; places++, scale *= 10) {
      double digits = Math.rint(value * scale);
      if ((single ? (double) (float) (digits / scale) : digits / scale) == value) {
        return withPoint((long) digits, places);
      }
    }
    BigDecimal exact = new BigDecimal(value);
    for (int precision = single ? 6 : 15; ; precision++) {
      MathContext rounding = new MathContext(precision, RoundingMode.HALF_EVEN);
      String text = exact.round(rounding).stripTrailingZeros().toString();
      if (parseDigits(text, single) == value) {
        return text;
      }
    }
  }

  private static String withPoint(long digits, int places) {
    byte[] text = new byte[MAX_PLACES + 16];
    int start = text.length;
    long rest = digits;
    for (int place = 0; place <= places || rest > 0; place++, rest /= 10) {
      if (place == places && places > 0) {
        text[--start] = '.';
      }
      text[--start] = (byte) ('0' + rest % 10);
    }
    return new String(text, start, text.length - start, ISO_8859_1);
  }

  /**
   * Reads a double or, if {@code single}, a float.
   *
   * @throws NumberFormatException if the text is no decimal number, or is too large
   */
  static double parse(String text, boolean single) {
    return switch (text) {
      case ".nan", ".NaN", ".NAN", "NaN" -> Double.NaN;
      case ".inf", ".Inf", ".INF", "+.inf", "Infinity" -> Double.POSITIVE_INFINITY;
      case "-.inf", "-.Inf", "-.INF", "-Infinity" -> Double.NEGATIVE_INFINITY;
      default -> {
        double value = parseDigits(text, single);
        if (!Double.isFinite(value)) {
          throw new NumberFormatException(text);
        }
        yield value;
      }
    };
  }

  private static double parseDigits(String text, boolean single) {
    return single ? Float.parseFloat(text) : Double.parseDouble(text);
  }
}
