package dev.scenelink.levels.internal.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.levels.model.LevelException;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The characters of an XML file, and where its attributes stand. Values are made when wanted. */
final class XmlText {
  private static final String[] ENTITIES = {"&amp;", "&lt;", "&gt;", "&quot;", "&apos;"};
  private static final String MEANINGS = "&<>\"'";

  /** Longer values are seldom repeated. */
  private static final int LONGEST_WORD = 24;

  final String file;
  final String text;
  final Charset charset;

  /** A byte for each character, which is negative outside ASCII, and then the only zero. */
  final byte[] ascii;

  /** The latest word of each hash, so that a thousand doors share the word "Door". */
  private final @Nullable String[] words = new String[256];

  /** For each attribute: its name's hash and start, and its value's start and end. */
  private int[] spans;

  private int count;

  private XmlText(String file, String text, Charset charset, byte[] ascii) {
    this.file = file;
    this.text = text;
    this.charset = charset;
    this.ascii = ascii;
    this.spans = new int[4 * Math.min(4096, text.length() / 16 + 1)];
  }

  /** A byte order mark stays, so that the text encodes to the same bytes again. */
  static XmlText decode(String file, byte[] bytes, int length) {
    Charset charset = charsetOf(file, bytes, length);
    String text = new String(bytes, 0, length, charset);
    int lost = text.indexOf('\uFFFD');
    if (lost >= 0 && !Arrays.equals(text.getBytes(charset), Arrays.copyOf(bytes, length))) {
      throw refusal(file, text, lost, "it is not " + charset.name());
    } else if (text.indexOf(0) >= 0) {
      throw refusal(file, text, text.indexOf(0), "it has a zero byte");
    }
    byte[] ascii = bytes;
    if (!charset.equals(UTF_8) || text.length() != length || bytes.length == length) {
      ascii = new byte[text.length() + 1];
      for (int i = 0; i < text.length(); i++) {
        ascii[i] = (byte) Math.min(text.charAt(i), 0x80);
      }
    }
    ascii[text.length()] = 0;
    return new XmlText(file, text, charset, ascii);
  }

  /** XML says its encoding by a byte order mark or in its first line. */
  private static Charset charsetOf(String file, byte[] bytes, int length) {
    String start = new String(bytes, 0, Math.min(length, 100), ISO_8859_1);
    if (start.startsWith("\u00FE\u00FF") || start.startsWith("\0<")) {
      return UTF_16BE;
    } else if (start.startsWith("\u00FF\u00FE") || start.startsWith("<\0")) {
      return UTF_16LE;
    }
    int key = start.startsWith("<?xml") ? start.indexOf("encoding") : -1;
    int end = start.indexOf("?>");
    if (key < 0 || key > end || start.regionMatches(true, key + 10, "UTF-8", 0, 5)) {
      return UTF_8;
    }
    String[] parts = start.substring(key, end).split("[\"']", -1);
    try {
      return Charset.forName(parts[Math.min(1, parts.length - 1)]);
    } catch (IllegalArgumentException unknown) {
      throw refusal(file, start, key, "its encoding is unknown");
    }
  }

  private static LevelException refusal(String file, String text, int at, String why) {
    int line = 1;
    for (int i = 0; i < at; i++) {
      line += text.charAt(i) == '\n' ? 1 : 0;
    }
    return LimitedText.malformed(file, text, "XML", line, why);
  }

  int attributeCount() {
    return count;
  }

  /** The end is negated unless the value means just what it says. */
  void addAttribute(int hash, int nameStart, int start, int end) {
    int at = 4 * count++;
    if (at == spans.length) {
      // The rest of the file is taken to be as dense as its start.
      long expected = Math.min((long) count * text.length() / start, 16L * count);
      spans = Arrays.copyOf(spans, 4 * (int) Math.max(expected, count + count / 2));
    }
    spans[at] = hash;
    spans[at + 1] = nameStart;
    spans[at + 2] = start;
    spans[at + 3] = end;
  }

  void dropAttributesFrom(int first) {
    count = first;
  }

  /** The attribute of a range that has this name, or -1. */
  int find(String name, int first, int end) {
    int hash = name.hashCode();
    for (int i = first; i < end; i++) {
      if (spans[4 * i] == hash
          && text.startsWith(name, spans[4 * i + 1])
          && !XmlReader.isInName(ascii[spans[4 * i + 1] + name.length()])) {
        return i;
      }
    }
    return -1;
  }

  int startOf(int attribute) {
    return spans[4 * attribute + 2];
  }

  int endOf(int attribute) {
    return Math.abs(spans[4 * attribute + 3]);
  }

  String valueOf(int attribute) {
    int start = startOf(attribute);
    int end = spans[4 * attribute + 3];
    if (end < 0) {
      return unescaped(start, -end, true);
    } else if (end - start > LONGEST_WORD) {
      return text.substring(start, end);
    }
    int hash = 0;
    for (int i = start; i < end; i++) {
      hash = 31 * hash + ascii[i];
    }
    return word(start, end, hash);
  }

  /** The text of a range, which has this {@link String#hashCode}. */
  String word(int start, int end, int hash) {
    int slot = (hash ^ hash >>> 8) & (words.length - 1);
    String word = words[slot];
    if (word == null
        || word.hashCode() != hash
        || word.length() != end - start
        || !text.startsWith(word, start)) {
      word = text.substring(start, end);
      words[slot] = word;
    }
    return word;
  }

  /** What a range means, which is a value or all that an element with no children holds. */
  String unescaped(int start, int end, boolean isValue) {
    StringBuilder meant = new StringBuilder(end - start);
    int dataEnd = -1;
    for (int i = start; i < end; i++) {
      char c = text.charAt(i);
      if (i == dataEnd) {
        i += 2;
      } else if (c == '&' && i > dataEnd) {
        meant.appendCodePoint(referenceAt(i));
        i = text.indexOf(';', i);
      } else if (c == '<' && i > dataEnd) {
        if (text.startsWith("<![CDATA[", i)) {
          i += 8;
          dataEnd = text.indexOf("]]>", i + 1);
        } else if (text.startsWith("<!--", i)) {
          i = text.indexOf("-->", i + 4) + 2;
        } else if (text.startsWith("<?", i)) {
          i = text.indexOf("?>", i + 2) + 1;
        } else {
          return ""; // It holds cells.
        }
      } else if (c != '\r' || text.charAt(i + 1) != '\n') {
        boolean isBreak = c == '\r' || c == '\n';
        meant.append(isValue && (isBreak || c == '\t') ? ' ' : isBreak ? '\n' : c);
      }
    }
    return meant.toString();
  }

  /** The character that the reference at an ampersand stands for, or -1 if there is none. */
  int referenceAt(int at) {
    for (int i = 0; i < ENTITIES.length; i++) {
      if (text.startsWith(ENTITIES[i], at)) {
        return MEANINGS.charAt(i);
      }
    }
    int radix = text.startsWith("&#x", at) ? 16 : text.startsWith("&#", at) ? 10 : 0;
    int code = 0;
    for (int i = at + (radix == 16 ? 3 : 2); radix > 0 && i < text.length(); i++) {
      char c = text.charAt(i);
      int digit = c < 0x80 ? Character.digit(c, radix) : -1;
      if (digit < 0 || code > Character.MAX_CODE_POINT) {
        boolean isSurrogate = code >= Character.MIN_SURROGATE && code <= Character.MAX_SURROGATE;
        return c == ';' && code > 0 && code <= Character.MAX_CODE_POINT && !isSurrogate ? code : -1;
      }
      code = code * radix + digit;
    }
    return -1;
  }
}
