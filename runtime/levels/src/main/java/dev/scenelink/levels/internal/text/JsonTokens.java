package dev.scenelink.levels.internal.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.levels.model.LevelException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Walks through strict JSON, and keeps nothing of what it is told to skip.
 *
 * <p>Jackson does not compile under TeaVM, and the parsers that might do not tell the line of a
 * value. {@code JsonReaderTest} holds this one equal to Jackson.
 */
final class JsonTokens {
  private static final int BUFFER = 8192;
  private static final int LONGEST_NUMBER = 1000;

  /** What is skipped may be another tool's, and so may nest deeper than what is read. */
  private static final int SKIPPED_DEPTH = 1000;

  private final LimitedText in;
  private final boolean hasLines;
  private final StringBuilder text = new StringBuilder();

  /** The latest keys by their hashes, since a file repeats a few dozen. */
  private final @Nullable String[] keys = new String[256];

  private byte[] bytes;
  private int at;
  private int end;
  private int line = 1;

  JsonTokens(String file, InputStream stream, boolean hasLines) throws IOException {
    this.in = new LimitedText(file, stream);
    this.hasLines = hasLines;
    bytes = in.take(BUFFER);
    end = in.taken();
    boolean isBig = end >= 2 && (bytes[0] == 0 || bytes[0] == (byte) 0xfe);
    if (isBig || (end >= 2 && (bytes[1] == 0 || bytes[0] == (byte) 0xff))) {
      byte[] wide = in.take(Integer.MAX_VALUE);
      bytes = new String(wide, 0, in.taken(), isBig ? UTF_16BE : UTF_16LE).getBytes(UTF_8);
      end = bytes.length;
    }
    if (end >= 3 && bytes[0] == (byte) 0xef && bytes[1] == (byte) 0xbb && bytes[2] == (byte) 0xbf) {
      at = 3;
    }
  }

  /** The line that has been reached, which after {@link #peek} is that of the next token. */
  int line() {
    return hasLines ? line : 0;
  }

  /** The first byte of the next token, or -1 at the end. */
  int peek() throws IOException {
    for (boolean afterReturn = false; ; at++) {
      int b = current();
      if (b > ' ' || (b != ' ' && b != '\t' && b != '\n' && b != '\r')) {
        return b;
      } else if (b == '\r' || (b == '\n' && !afterReturn)) {
        line++;
      }
      afterReturn = b == '\r';
    }
  }

  /** Enters the object or array that {@link #peek} saw. If it is empty, this leaves it again. */
  boolean enter(char closing) throws IOException {
    at++;
    peek();
    return !take(closing);
  }

  /** Whether another member or item follows. If none does, this leaves the object or array. */
  boolean more(char closing) throws IOException {
    int b = peek();
    if (b != ',' && b != closing) {
      throw unexpected();
    }
    at++;
    return b == ',';
  }

  /** Reads a member's name and its colon. */
  String key() throws IOException {
    int plainEnd = openString();
    String key = plainEnd < 0 ? restOfString(true) : sharedKey(plainEnd);
    colon();
    return key;
  }

  /** Reads a string, a long, a double, a boolean or null. */
  @Nullable Object scalar() throws IOException {
    switch (peek()) {
      case '"':
        int plainEnd = openString();
        return plainEnd < 0 ? restOfString(true) : plainString(plainEnd);
      case 't':
        return word("true", true);
      case 'f':
        return word("false", false);
      case 'n':
        return word("null", null);
      default:
        return number(true);
    }
  }

  /** Passes over a value, and refuses it if it is damaged. */
  void skip(int depth) throws IOException {
    int b = peek();
    if (b == '{' || b == '[') {
      if (depth > SKIPPED_DEPTH) {
        throw damaged("the nesting depth is above " + SKIPPED_DEPTH);
      }
      char closing = b == '{' ? '}' : ']';
      for (boolean more = enter(closing); more; more = more(closing)) {
        if (b == '{') {
          skipString();
          colon();
        }
        skip(depth + 1);
      }
    } else if (b == '"') {
      skipString();
    } else if (b <= '9') {
      number(false);
    } else {
      scalar();
    }
  }

  LevelException damaged(String why) {
    return in.malformed("JSON", line(), why);
  }

  private void colon() throws IOException {
    peek();
    expect(':');
  }

  private @Nullable Object word(String word, @Nullable Object value) throws IOException {
    for (int i = 0; i < word.length(); i++) {
      expect(word.charAt(i));
    }
    return value;
  }

  /** Returns null unless it is kept. */
  private @Nullable Object number(boolean keeps) throws IOException {
    text.setLength(0);
    mark('-', keeps);
    if (!mark('0', keeps)) {
      digits(keeps);
    }
    int whole = text.length();
    if (mark('.', keeps)) {
      digits(keeps);
    }
    if (mark('e', keeps) || mark('E', keeps)) {
      if (!mark('+', keeps)) {
        mark('-', keeps);
      }
      digits(keeps);
    }
    return keeps ? valueOf(text.toString(), text.length() == whole) : null;
  }

  private static Object valueOf(String number, boolean isWhole) {
    if (isWhole) {
      // With as many digits, the order of the texts is that of the numbers.
      String limit = number.charAt(0) == '-' ? "-9223372036854775808" : "9223372036854775807";
      int longer = number.length() - limit.length();
      if (longer < 0 || (longer == 0 && number.compareTo(limit) <= 0)) {
        return Long.parseLong(number);
      }
    }
    return Decimals.parse(number);
  }

  private boolean mark(char mark, boolean keeps) throws IOException {
    boolean isThere = take(mark);
    if (isThere && keeps) {
      text.append(mark);
    }
    return isThere;
  }

  private void digits(boolean keeps) throws IOException {
    int count = 0;
    for (int b; (b = current()) >= '0' && b <= '9'; at++) {
      if (++count > LONGEST_NUMBER) {
        throw damaged("a number has more than " + LONGEST_NUMBER + " digits");
      } else if (keeps) {
        text.append((char) b);
      }
    }
    if (count == 0) {
      throw unexpected();
    }
  }

  /** Passes a quote. Returns where the string ends if it is plain ASCII in the buffer, or -1. */
  private int openString() throws IOException {
    peek();
    expect('"');
    for (int i = at; i < end && bytes[i] >= ' ' && bytes[i] != '\\'; i++) {
      if (bytes[i] == '"') {
        return i;
      }
    }
    return -1;
  }

  private void skipString() throws IOException {
    int plainEnd = openString();
    if (plainEnd < 0) {
      restOfString(false);
    } else {
      at = plainEnd + 1;
    }
  }

  private String plainString(int plainEnd) {
    String string = new String(bytes, at, plainEnd - at, ISO_8859_1);
    at = plainEnd + 1;
    return string;
  }

  private String sharedKey(int plainEnd) {
    int length = plainEnd - at;
    int slot =
        (31 * (31 * length + bytes[at]) + bytes[at + length / 2] + bytes[plainEnd - 1]) & 255;
    String known = keys[slot];
    if (known != null && known.length() == length) {
      int same = 0;
      while (same < length && known.charAt(same) == bytes[at + same]) {
        same++;
      }
      if (same == length) {
        at = plainEnd + 1;
        return known;
      }
    }
    String key = plainString(plainEnd);
    keys[slot] = key;
    return key;
  }

  private String restOfString(boolean keeps) throws IOException {
    text.setLength(0);
    for (int b; (b = current()) != '"'; ) {
      if (b < ' ') {
        throw b < 0 ? unexpected() : damaged("a text has no closing quote");
      }
      at++;
      int character = b == '\\' ? escaped() : b < 0x80 ? b : decoded(b);
      if (keeps) {
        text.appendCodePoint(character);
      }
    }
    at++;
    return text.toString();
  }

  private int escaped() throws IOException {
    if (take('u')) {
      int unit = 0;
      for (int i = 0; i < 4; i++) {
        unit = unit << 4 | (among("0123456789abcdef0123456789ABCDEF") & 15);
      }
      return unit;
    }
    return "\"\\/\b\f\n\r\t".charAt(among("\"\\/bfnrt"));
  }

  private int among(String allowed) throws IOException {
    int index = current() < 0 ? -1 : allowed.indexOf(current());
    if (index < 0) {
      throw current() < 0 ? unexpected() : damaged("a lone \\ should be written \\\\");
    }
    at++;
    return index;
  }

  /** The character whose UTF-8 starts with this byte. */
  private int decoded(int first) throws IOException {
    int following = first >= 0xf0 ? 3 : first >= 0xe0 ? 2 : 1;
    int character = first & (0x3f >> following);
    int missing = following;
    for (; missing > 0 && (current() & 0xc0) == 0x80; missing--) {
      character = character << 6 | (bytes[at++] & 0x3f);
    }
    if (first < 0xc0
        || first > 0xf4
        || missing > 0
        || character < (following == 1 ? 0x80 : following == 2 ? 0x800 : 0x10000)
        || character > Character.MAX_CODE_POINT
        || (character >= Character.MIN_SURROGATE && character <= Character.MAX_SURROGATE)) {
      throw damaged("it is not UTF-8");
    }
    return character;
  }

  private void expect(char wanted) throws IOException {
    if (!take(wanted)) {
      throw unexpected();
    }
  }

  private boolean take(char wanted) throws IOException {
    boolean isThere = current() == wanted;
    at += isThere ? 1 : 0;
    return isThere;
  }

  private int current() throws IOException {
    return at < end || fill() ? bytes[at] & 0xff : -1;
  }

  private boolean fill() throws IOException {
    at = 0;
    end = Math.max(0, in.read(bytes, 0, bytes.length));
    return end > 0;
  }

  private LevelException unexpected() throws IOException {
    int b = current();
    return damaged(
        b < 0
            ? "it ends too soon"
            : b > ' ' && b < 0x7f
                ? "Unexpected character '" + (char) b + "'"
                : "Unexpected byte 0x" + Integer.toHexString(b));
  }
}
