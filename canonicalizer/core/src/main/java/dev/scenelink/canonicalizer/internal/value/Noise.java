package dev.scenelink.canonicalizer.internal.value;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells the differences that an editor's arithmetic leaves from those that a person makes. */
public final class Noise {
  /**
   * A float as arithmetic leaves it. Nobody types six digits in order to change the last, and a
   * number with more than nine is a double, which is exact far beyond a millionth.
   */
  private static final Pattern COMPUTED =
      Pattern.compile("-?(?=.*\\.)[0.]*+[1-9](\\.?\\d){5,8}([eE].*)?");

  private static final Pattern DOUBLE = Pattern.compile("-?[0.]*+[1-9](\\.?\\d){9}.*");

  /** Noise is a share of the number, however small that is. */
  public static final double SHARE = 1e-6;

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
    return !these.isEmpty()
        || (a.isNumber() && b.isNumber() && isNear(a.oneLine(), b.oneLine(), rounding));
  }

  private static boolean isNear(String a, String b, boolean rounding) {
    if ((a.equals("0") && b.equals("-0")) || (a.equals("-0") && b.equals("0"))) {
      return true;
    }
    if (!rounding
        || !(COMPUTED.matcher(a).matches() || COMPUTED.matcher(b).matches())
        || DOUBLE.matcher(a).matches()
        || DOUBLE.matcher(b).matches()) {
      return false;
    }
    double x = Double.parseDouble(a);
    double y = Double.parseDouble(b);
    return Math.abs(x - y) < SHARE * Math.min(Math.abs(x), Math.abs(y));
  }
}
