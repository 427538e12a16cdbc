package dev.scenelink.canonicalizer.internal.text;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Searches in text, eight bytes at a time. A search that finds nothing returns the length. */
public final class Bytes {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ONES = 0x0101010101010101L;
  private static final long HIGH_BITS = 0x8080808080808080L;

  private Bytes() {}

  /** Returns the byte at an offset. The end of the text reads as a line feed. */
  public static int at(byte[] text, int offset) {
    return offset < text.length ? text[offset] : '\n';
  }

  public static int lineEnd(byte[] text, int from) {
    for (int p = from; ; p += 8) {
      long found = matches(word(text, p), '\n');
      if (found != 0) {
        return p + first(found);
      }
    }
  }

  /** Finds a byte before {@code to}, or else returns an offset from {@code to} upward. */
  public static int find(byte[] text, int from, int to, int c) {
    for (int p = from; p < to; p += 8) {
      long found = matches(word(text, p), c);
      if (found != 0) {
        return p + first(found);
      }
    }
    return to;
  }

  /** Finds the first of two bytes, or else the end of the line. */
  public static int findInLine(byte[] text, int from, int one, int other) {
    for (int p = from; ; p += 8) {
      long word = word(text, p);
      long found = matches(word, one) | matches(word, other) | matches(word, '\n');
      if (found != 0) {
        return p + first(found);
      }
    }
  }

  /**
   * Skips letters, digits, spaces and the marks between {@code (} and {@code @}, none of which can
   * open or close anything within a mapping.
   */
  static int skipInert(byte[] text, int from) {
    for (int p = from; ; p += 8) {
      long word = word(text, p);
      long aboveLetters = (word | ONES * 0x20) + ONES * (0x7F - 'z');
      long belowParenthesis = ~(word + ONES * (0x80 - '('));
      long notSpace = (word ^ ONES * ' ') + ONES * 0x7F;
      long found = (word | aboveLetters | (belowParenthesis & notSpace)) & HIGH_BITS;
      if (found != 0) {
        return p + first(found);
      }
    }
  }

  /** Skips the bytes that have bit 6 set: letters and {@code _}, but no colon or white space. */
  static int skipLetters(byte[] text, int from) {
    for (int p = from; ; p += 16) {
      int low = first(~word(text, p) & ONES * 0x40);
      int both = low + (low >>> 3) * first(~word(text, p + 8) & ONES * 0x40);
      if (both < 16) {
        return p + both;
      }
    }
  }

  static int skipDigits(byte[] text, int from) {
    for (int p = from; ; p += 8) {
      long values = word(text, p) ^ ONES * '0';
      long others = ((values + ONES * (0x80 - 10)) | values) & HIGH_BITS;
      if (others != 0) {
        return p + first(others);
      }
    }
  }

  public static int skipSpaces(byte[] text, int from) {
    for (int p = from; ; p += 8) {
      long others = word(text, p) ^ ONES * ' ';
      if (others != 0) {
        return p + first(others);
      }
    }
  }

  /** Skips white space within a line, which includes the CR of a CRLF. */
  public static int skipBlanks(byte[] text, int from) {
    int p = from;
    while (p < text.length && isBlank(text[p])) {
      p++;
    }
    return p;
  }

  /** Finds a byte that is not ASCII before {@code to}, or else an offset from {@code to} upward. */
  static int skipAscii(byte[] text, int from, int to) {
    int p = from;
    while (p <= to - 32
        && ((word(text, p) | word(text, p + 8) | word(text, p + 16) | word(text, p + 24))
                & HIGH_BITS)
            == 0) {
      p += 32;
    }
    for (; p < to; p += 8) {
      long found = word(text, p) & HIGH_BITS;
      if (found != 0) {
        return p + first(found);
      }
    }
    return to;
  }

  /** Whether a text is all ASCII and has no CR, as nearly every file that Unity writes is. */
  static boolean isAsciiWithoutReturns(byte[] text) {
    long marks = 0;
    int p = 0;
    for (; p < text.length - 7; p += 8) {
      long word = (long) WORDS.get(text, p);
      marks |= word | ((word ^ ONES * '\r') - ONES);
    }
    long last = lastWord(text, p);
    return ((marks | last | matches(last, '\r')) & HIGH_BITS) == 0;
  }

  /** Finds a CR that no LF follows, or else returns the length. */
  static int findLoneReturn(byte[] text, int from) {
    for (int p = from; p < text.length; p += 8) {
      long found = matches(word(text, p), '\r') & ~matches(word(text, p + 1), '\n');
      if (found != 0) {
        return p + first(found);
      }
    }
    // The end of the text reads as an LF, but is none.
    return from < text.length && text[text.length - 1] == '\r' ? text.length - 1 : text.length;
  }

  public static boolean isBlank(int c) {
    return c == ' ' || c == '\t' || c == '\r';
  }

  public static boolean isWhite(int c) {
    return c == '\n' || isBlank(c);
  }

  public static boolean startsWith(byte[] text, int offset, byte[] prefix) {
    if (prefix.length > text.length - offset) {
      return false;
    }
    if (prefix.length >= 8) {
      int last = prefix.length - 8;
      for (int i = 0; i < last; i += 8) {
        if (word(text, offset + i) != word(prefix, i)) {
          return false;
        }
      }
      return word(text, offset + last) == word(prefix, last);
    }
    for (int i = 0; i < prefix.length; i++) {
      if (text[offset + i] != prefix[i]) {
        return false;
      }
    }
    return true;
  }

  public static byte[] ascii(String text) {
    return text.getBytes(US_ASCII);
  }

  public static int lineNumber(byte[] text, int offset) {
    int line = 1;
    for (int p = lineEnd(text, 0); p < offset; p = lineEnd(text, p + 1)) {
      line++;
    }
    return line;
  }

  /** Returns eight bytes, the first of them lowest. */
  public static long word(byte[] text, int offset) {
    return offset <= text.length - 8 ? (long) WORDS.get(text, offset) : lastWord(text, offset);
  }

  static void putWord(byte[] text, int offset, long word) {
    WORDS.set(text, offset, word);
  }

  private static long lastWord(byte[] text, int offset) {
    long word = 0;
    for (int i = 7; i >= 0; i--) {
      word = word << 8 | (at(text, offset + i) & 0xFF);
    }
    return word;
  }

  /** Marks the first byte that equals {@code c}. Marks after the first may be false. */
  private static long matches(long word, int c) {
    long difference = word ^ ONES * c;
    return (difference - ONES) & ~difference & HIGH_BITS;
  }

  private static int first(long marks) {
    return Long.numberOfTrailingZeros(marks) >>> 3;
  }
}
