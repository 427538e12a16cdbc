package dev.scenelink.scenes.internal.yaml;

import dev.scenelink.scenes.internal.yaml.Node.Quotes;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Set;

/**
 * Spells any string as a YAML scalar on one line. The rules use fixed ranges of characters, not the
 * JDK's Unicode tables, so that every JDK writes the same bytes.
 */
public final class Strings {
  // YAML 1.1, which the file declares, gives these a meaning. Its y and n are left plain, as most
  // parsers leave them, since y is a coordinate.
  private static final Set<String> KEYWORDS =
      Set.of("null", "true", "false", "yes", "no", "on", "off");

  private static final boolean[] IN_WORDS = new boolean[128];

  static {
    for (char c = 0; c < IN_WORDS.length; c++) {
      IN_WORDS[c] = isLetterOrDigit(c) || " .-+/()".indexOf(c) >= 0;
    }
  }

  private Strings() {}

  /** Whether a string is anything but words that no YAML parser could misread. */
  static boolean needsQuotes(String text) {
    if (text.isEmpty() || !isLetter(text.charAt(0)) || text.endsWith(" ") || !isWords(text)) {
      return true;
    }
    return text.length() <= 5 && KEYWORDS.contains(text.toLowerCase(Locale.ROOT));
  }

  /** A string as a save writes it. */
  public static String spell(String text) {
    return needsQuotes(text) ? spell(text, Quotes.DOUBLE, false) : text;
  }

  /** A scalar in the style asked for, or in double quotes if that style cannot hold it. */
  static String spell(String text, Quotes quotes, boolean inFlow) {
    if (quotes == Quotes.NONE && canStayPlain(text, inFlow)) {
      return text;
    }
    if (quotes == Quotes.SINGLE && isVisible(text)) {
      return '\'' + text.replace("'", "''") + '\'';
    }
    StringBuilder out = new StringBuilder(text.length() + 2).append('"');
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      escape(out, text.codePointAt(i));
    }
    return out.append('"').toString();
  }

  /** A scalar that was plain in a file may now be going into brackets, or out of them. */
  private static boolean canStayPlain(String text, boolean inFlow) {
    if (text.equals("-") || text.equals("?")) {
      return false;
    }
    return isWords(text) || text.equals("~") || (!inFlow && isVisible(text));
  }

  private static void escape(StringBuilder out, int c) {
    switch (c) {
      case '"', '\\' -> out.append('\\').append((char) c);
      case '\n' -> out.append("\\n");
      case '\r' -> out.append("\\r");
      case '\t' -> out.append("\\t");
      default -> {
        if (isVisible(c)) {
          out.appendCodePoint(c);
        } else {
          out.append("\\u").append(HexFormat.of().toHexDigits((char) c));
        }
      }
    }
  }

  private static boolean isWords(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!isInWords(text.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  /** Whether a character has no meaning to YAML once a plain scalar has begun. */
  static boolean isInWords(char c) {
    return isInAsciiWords(c) || isLetter(c);
  }

  static boolean isInAsciiWords(char c) {
    return c < IN_WORDS.length && IN_WORDS[c];
  }

  public static boolean isLetterOrDigit(char c) {
    return (c >= '0' && c <= '9') || isLetter(c);
  }

  private static boolean isLetter(char c) {
    return (c >= 'a' && c <= 'z')
        || (c >= 'A' && c <= 'Z')
        || c == '_'
        || (c >= 0xc0 && c < 0x1680)
        || (c >= 0x3041 && c < 0xd800);
  }

  private static boolean isVisible(String text) {
    return text.codePoints().allMatch(Strings::isVisible);
  }

  /**
   * Leaves out controls, lone surrogates, the byte order mark, and marks that break or turn a line.
   */
  static boolean isVisible(int c) {
    return (c >= ' ' && c <= '~')
        || (c > 0xa0 && c < 0x2028)
        || (c > 0x202e && c < 0x2066)
        || (c > 0x2069 && c < 0xd800)
        || (c >= 0xe000 && c < 0xfffe && c != 0xfeff)
        || c > 0xffff;
  }
}
