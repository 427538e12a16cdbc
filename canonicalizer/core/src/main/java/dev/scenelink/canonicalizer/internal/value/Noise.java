package dev.scenelink.canonicalizer.internal.value;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells the differences that an editor's arithmetic leaves from those that a person makes. */
public final class Noise {
  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,20}(\\.\\d+)?([eE][-+]?\\d+)?");

  /** Nobody types a number with five significant digits in order to change its last ones. */
  private static final Pattern COMPUTED = Pattern.compile("-?[0.]*+[1-9](\\.?\\d){4}.*");

  private static final double ABSOLUTE = 5e-5;
  private static final double RELATIVE = 1e-6;

  private Noise() {}

  /** Whether two values are the same but for the sign of a zero. */
  public static boolean sameButForZeros(Value a, Value b) {
    return matches(a, b, false);
  }

  /** Whether two values are the same but for the sign of a zero and the rounding of floats. */
  public static boolean sameButForRounding(@Nullable Value a, @Nullable Value b) {
    return (a == null || b == null) ? a == b : matches(a, b, true);
  }

  private static boolean matches(Value a, Value b, boolean rounding) {
    if (Value.same(a, b)) {
      return true;
    }
    List<Value> these = a.children();
    List<Value> those = b.children();
    if (a.shape != b.shape || these.size() != those.size()) {
      return false;
    }
    for (int i = 0; i < these.size(); i++) {
      if (these.get(i).keyHash() != those.get(i).keyHash()
          || !matches(these.get(i), those.get(i), rounding)) {
        return false;
      }
    }
    return !these.isEmpty() || isNear(a.oneLine(), b.oneLine(), rounding);
  }

  private static boolean isNear(String a, String b, boolean rounding) {
    if ((a.equals("0") && b.equals("-0")) || (a.equals("-0") && b.equals("0"))) {
      return true;
    }
    if (!rounding || !(isComputed(a) || isComputed(b)) || !isNumber(a) || !isNumber(b)) {
      return false;
    }
    double x = Double.parseDouble(a);
    double y = Double.parseDouble(b);
    return Math.abs(x - y) <= Math.max(ABSOLUTE, RELATIVE * Math.min(Math.abs(x), Math.abs(y)));
  }

  private static boolean isComputed(String number) {
    return number.indexOf('.') >= 0 && COMPUTED.matcher(number).matches();
  }

  private static boolean isNumber(String text) {
    return NUMBER.matcher(text).matches();
  }
}
