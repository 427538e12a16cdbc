package dev.scenelink.canonicalizer.internal.value;

import static dev.scenelink.canonicalizer.internal.arrays.LongIntMap.mix;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.internal.text.Bytes;
import java.util.HexFormat;

/** What a scalar says, however it is quoted and wrapped. */
public final class Scalars {
  private static final String ESCAPES = "0abtnvfreN_LP";
  private static final String ESCAPED = "\0\007\b\t\n\013\f\r\033\205\240\u2028\u2029";

  private Scalars() {}

  /** Returns the end of a range without the white space that closes it. */
  public static int trimEnd(byte[] text, int from, int to) {
    int end = Math.min(to, text.length);
    while (end > from && Bytes.isWhite(text[end - 1])) {
      end--;
    }
    return end;
  }

  /** Returns a string as a scalar on one line. */
  public static String quote(String text) {
    return '"'
        + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n").replace("\r", "\\r")
        + '"';
  }

  /** Adds the bytes of a range to a hash. */
  public static long addBytes(long hash, byte[] text, int from, int to) {
    long state = hash + (to - from);
    int p = from;
    for (; p + 8 <= to; p += 8) {
      state = (state ^ Bytes.word(text, p)) * 0x9E3779B97F4A7C15L;
      state ^= state >>> 29;
    }
    return mix(p == to ? state : state ^ (Bytes.word(text, p) << (8 * (p + 8 - to))));
  }

  /** Hashes the decoded text. Only for the two words for null do quotes make a difference. */
  static long hash(byte[] text, int from, int to) {
    if (isPlainLine(text, from, to)) {
      return addBytes(1, text, from, to);
    }
    String decoded = decode(text, from, to);
    byte[] bytes = decoded.getBytes(UTF_8);
    return addBytes(decoded.equals("null") || decoded.equals("~") ? 2 : 1, bytes, 0, bytes.length);
  }

  private static boolean isPlainLine(byte[] text, int from, int to) {
    return from == to
        || (text[from] != '"' && text[from] != '\'' && Bytes.find(text, from, to, '\n') >= to);
  }

  static String decode(byte[] text, int from, int to) {
    if (isPlainLine(text, from, to)) {
      return new String(text, from, to - from, UTF_8);
    }
    String line = unwrap(text, from, to);
    if (line.length() < 2
        || (text[from] != '"' && text[from] != '\'')
        || text[to - 1] != text[from]) {
      return line;
    }
    String inner = line.substring(1, line.length() - 1);
    return text[from] == '"' ? unescape(inner) : inner.replace("''", "'");
  }

  /** Joins wrapped lines as YAML does: with a space, or with a line feed for each blank line. */
  static String unwrap(byte[] text, int from, int to) {
    String written = new String(text, from, to - from, UTF_8);
    if (written.indexOf('\n') < 0) {
      return written;
    }
    if (text[from] == '|' || text[from] == '>') {
      return written.replace("\r\n", "\n");
    }
    StringBuilder joined = new StringBuilder();
    String gap = "";
    for (int line = from; line < to; ) {
      int lineEnd = Math.min(to, Bytes.lineEnd(text, line));
      int first = Math.min(lineEnd, Bytes.skipBlanks(text, line));
      int last = trimEnd(text, first, lineEnd);
      if (first == last) {
        joined.append('\n');
        gap = "";
      } else {
        boolean glued = text[from] == '"' && endsInEscape(text, first, last);
        boolean escapesBlank = glued && last < lineEnd && text[last] != '\r';
        int length = last - first + (escapesBlank ? 1 : glued ? -1 : 0);
        joined.append(gap).append(new String(text, first, length, UTF_8));
        gap = glued && !escapesBlank ? "" : " ";
      }
      line = lineEnd + 1;
    }
    return joined.toString();
  }

  private static boolean endsInEscape(byte[] text, int from, int to) {
    int p = to;
    while (p > from && text[p - 1] == '\\') {
      p--;
    }
    return (to - p) % 2 == 1;
  }

  private static String unescape(String escaped) {
    StringBuilder plain = new StringBuilder();
    for (int i = 0; i < escaped.length(); i++) {
      char c = escaped.charAt(i);
      if (c != '\\' || i + 1 == escaped.length()) {
        plain.append(c);
        continue;
      }
      c = escaped.charAt(++i);
      int end = i + 1 + (c == 'x' ? 2 : c == 'u' ? 4 : c == 'U' ? 8 : 0);
      int codePoint = codePoint(escaped, i + 1, end);
      if (Character.isValidCodePoint(codePoint)) {
        plain.appendCodePoint(codePoint);
        i = end - 1;
      } else {
        plain.append(ESCAPES.indexOf(c) < 0 ? c : ESCAPED.charAt(ESCAPES.indexOf(c)));
      }
    }
    return plain.toString();
  }

  private static int codePoint(String text, int from, int to) {
    try {
      return from == to || to > text.length() ? -1 : HexFormat.fromHexDigits(text, from, to);
    } catch (IllegalArgumentException e) {
      return -1;
    }
  }
}
