package dev.scenelink.runtime.internal.state;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads the text of one value, which is part of version 2 of the progress.
 *
 * <pre>
 * N  T  F          null, true, false
 * -12              a whole number
 * f3fc  d3ff8      a float or a double: its bits in hexadecimal, without the zeros at the end
 * 'Old+oak         a string or a char
 * #IRON            an enum constant
 * [1,2]            a list or an array
 * {x=f3fc,y=f0}    a plain value
 * </pre>
 *
 * <p>In strings and names, {@code +} is a space, and {@code %e9} and {@code ~20ac} are UTF-16
 * units. Quotation marks and backslashes never appear, so JSON need not escape the text again. Bits
 * are written since platforms differ in how they print and parse decimals.
 */
final class TextParser {
  static final int MAX_DEPTH = 64;
  static final int MAX_LENGTH = 1 << 24;

  /** The name of an enum constant. */
  static final class Constant {
    final String name;

    Constant(String name) {
      this.name = name;
    }
  }

  private final String text;
  private int at;

  private TextParser(String text) {
    this.text = text;
  }

  /**
   * Returns null, or a {@code Boolean}, {@code Long}, {@code Float}, {@code Double}, {@code
   * String}, {@link Constant}, {@code List} or {@code Map}.
   *
   * @throws Misfit if the text is damaged
   */
  static @Nullable Object parse(String text) {
    if (text.length() > MAX_LENGTH) {
      throw new Misfit("the value has more than " + MAX_LENGTH + " characters");
    }
    TextParser parser = new TextParser(text);
    Object value = parser.value(0);
    if (parser.at < text.length()) {
      throw parser.expected("its end");
    }
    return value;
  }

  /** Whether a character stands for itself in a string or name. */
  static boolean isPlain(char c) {
    return c > ' ' && c < '~' && "\"%+,=[\\]{}".indexOf(c) < 0;
  }

  private @Nullable Object value(int depth) {
    char mark = peek();
    if (mark == '-' || isDigit(mark)) {
      return whole();
    } else if ((mark == '[' || mark == '{') && depth == MAX_DEPTH) {
      throw new Misfit("the value is nested more than " + MAX_DEPTH + " deep");
    }
    at++;
    switch (mark) {
      case 'N':
        return null;
      case 'T':
        return true;
      case 'F':
        return false;
      case 'f':
        return Float.intBitsToFloat((int) (leadingDigits(8) >>> Integer.SIZE));
      case 'd':
        return Double.longBitsToDouble(leadingDigits(16));
      case '\'':
        return string();
      case '#':
        return new Constant(name());
      case '[':
        return list(depth + 1);
      case '{':
        return members(depth + 1);
      default:
        at--;
        throw expected("a value");
    }
  }

  private Long whole() {
    int start = at;
    take('-');
    while (isDigit(peek())) {
      at++;
    }
    try {
      return Long.parseLong(text.substring(start, at));
    } catch (NumberFormatException e) {
      at = start;
      throw expected("a whole number of 64 bits");
    }
  }

  private long leadingDigits(int most) {
    long bits = (long) hexDigit() << 60;
    for (int i = 1; i < most && isHex(peek()); i++) {
      bits |= (long) hexDigit() << (60 - 4 * i);
    }
    return bits;
  }

  private String string() {
    StringBuilder string = new StringBuilder();
    while (true) {
      if (isPlain(peek())) {
        string.append(text.charAt(at++));
      } else if (take('+')) {
        string.append(' ');
      } else if (take('%')) {
        string.append((char) hexByte());
      } else if (take('~')) {
        string.append((char) (hexByte() << 8 | hexByte()));
      } else {
        return string.toString();
      }
    }
  }

  private String name() {
    String name = string();
    if (name.isEmpty()) {
      throw expected("a name");
    }
    return name;
  }

  private List<@Nullable Object> list(int depth) {
    List<@Nullable Object> list = new ArrayList<>();
    while (!take(']')) {
      if (!list.isEmpty() && !take(',')) {
        throw expected("',' or ']'");
      }
      list.add(value(depth));
    }
    return list;
  }

  private Map<String, @Nullable Object> members(int depth) {
    Map<String, @Nullable Object> members = new LinkedHashMap<>();
    while (!take('}')) {
      if (!members.isEmpty() && !take(',')) {
        throw expected("',' or '}'");
      }
      int start = at;
      String name = name();
      if (members.containsKey(name)) {
        at = start;
        throw expected("a name that it has not had");
      } else if (!take('=')) {
        throw expected("'='");
      }
      members.put(name, value(depth));
    }
    return members;
  }

  private int hexByte() {
    return hexDigit() << 4 | hexDigit();
  }

  private int hexDigit() {
    if (!isHex(peek())) {
      throw expected("a hexadecimal digit");
    }
    return Character.digit(text.charAt(at++), 16);
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isHex(char c) {
    return isDigit(c) || (c >= 'a' && c <= 'f');
  }

  private char peek() {
    return at < text.length() ? text.charAt(at) : '\0';
  }

  private boolean take(char c) {
    boolean found = peek() == c;
    at += found ? 1 : 0;
    return found;
  }

  private Misfit expected(String what) {
    return new Misfit("the value should have " + what + " at its character " + (at + 1));
  }
}
