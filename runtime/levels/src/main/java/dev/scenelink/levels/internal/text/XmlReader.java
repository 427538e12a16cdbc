package dev.scenelink.levels.internal.text;

import dev.scenelink.levels.model.LevelException;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads Tiled's XML without its cells and pixels. It fetches nothing that a file names.
 *
 * <p>TeaVM has no SAX, the kept parsers need StAX, which Android lacks too, and none of them says
 * where a value stands. {@code XmlReaderTest} holds this one equal to the JDK's.
 */
public final class XmlReader {
  /** Tiled writes a map's own attributes within this many bytes. */
  private static final int HEAD = 512;

  private final XmlText document;
  private final String text;
  private final byte[] ascii;
  private final boolean rootOnly;
  private final char lineBreak;
  private int at;
  private int line = 1;

  /** The {@link String#hashCode} of the name that was last passed. */
  private int hash;

  /** A bit for the hash of each attribute's name in the last tag. */
  private long namesSeen;

  /** The next line break and ampersand that have not been looked at, or the text's length. */
  private int nextBreak;

  private int nextAmpersand;

  private XmlReader(XmlText document, boolean rootOnly) {
    this.document = document;
    this.text = document.text;
    this.ascii = document.ascii;
    this.rootOnly = rootOnly;
    this.lineBreak = text.indexOf('\n') < 0 ? '\r' : '\n';
    this.nextBreak = next(lineBreak, 0);
    this.nextAmpersand = next('&', 0);
  }

  /** The root of a file that has these bytes. */
  public static Xml read(String file, byte[] bytes) {
    return new XmlReader(XmlText.decode(file, bytes, bytes.length), false).root();
  }

  static Xml read(String file, InputStream in, boolean rootOnly) throws IOException {
    LimitedText bytes = new LimitedText(file, in);
    if (rootOnly) {
      try {
        return new XmlReader(XmlText.decode(file, bytes.take(HEAD), bytes.taken()), true).root();
      } catch (LevelException cutOff) {
        // The whole file has the rest, or gets the same refusal.
      }
    }
    byte[] all = bytes.take(Integer.MAX_VALUE);
    return new XmlReader(XmlText.decode(file, all, bytes.taken()), rootOnly).root();
  }

  private Xml root() {
    at = text.startsWith("\uFEFF") ? 1 : 0;
    skipAsides();
    if (text.startsWith("<!DOCTYPE", at)) {
      skipDoctype();
      skipAsides();
    }
    expect('<');
    Xml root = element(name(), 1);
    if (!rootOnly) {
      skipAsides();
      if (at < text.length()) {
        throw damaged("there is more after the end of <" + root.name() + ">");
      }
    }
    return root;
  }

  /** Reads on from the end of an element's name. */
  private Xml element(String name, int depth) {
    int first = document.attributeCount();
    boolean isEmpty = attributes();
    Xml element = new Xml(document, lineAt(at - 1), name, first, namesSeen);
    if (!isEmpty && !rootOnly) {
      element.textStart = at;
      element.textEnd = content(name, element, depth, true);
    }
    return element;
  }

  /**
   * Reads up to and past an end tag, and returns where that starts.
   *
   * @param keepsAll whether all children go to the parent, or only the chunks of an infinite map
   */
  private int content(String name, @Nullable Xml parent, int depth, boolean keepsAll) {
    while (true) {
      skipSpace();
      int tag = peek() == '<' ? at : next('<', at);
      checkReferences(tag);
      at = tag;
      expect('<');
      int kind = peek();
      if (kind == '/') {
        at++;
        if (!text.startsWith(name, at)) {
          throw damaged("</" + name + "> should come next");
        }
        at += name.length();
        skipSpace();
        expect('>');
        return tag;
      } else if (kind == '!' || kind == '?') {
        at = tag;
        if (!skip("<![CDATA[", "]]>") && !skipAside()) {
          throw damaged("this is no tag or comment");
        }
      } else if (depth >= Limits.DEPTH) {
        throw Limits.tooDeep(document.file, lineAt(at));
      } else {
        child(name(), parent, depth + 1, keepsAll);
      }
    }
  }

  private void child(String name, @Nullable Xml parent, int depth, boolean keepsAll) {
    if (parent != null && keepsAll && !isSkipped(name)) {
      parent.add(element(name, depth));
      return;
    }
    int first = document.attributeCount();
    boolean isEmpty = attributes();
    if (parent != null && !keepsAll && name.equals("chunk")) {
      parent.add(new Xml(document, lineAt(at - 1), name, first, namesSeen));
    } else {
      document.dropAttributesFrom(first);
    }
    if (!isEmpty) {
      content(name, keepsAll ? parent : null, depth, false);
    }
  }

  private static boolean isSkipped(String name) {
    return name.equals("data") || name.equals("animation") || name.equals("wangsets");
  }

  /** Reads past the end of a start tag, and returns whether it is the whole element. */
  private boolean attributes() {
    int first = document.attributeCount();
    namesSeen = 0;
    while (true) {
      boolean isApart = skipSpace();
      int c = peek();
      if (c == '>' || c == '/') {
        at += c == '/' ? 1 : 0;
        expect('>');
        return c == '/';
      } else if (!isApart || document.attributeCount() - first >= Limits.ATTRIBUTES) {
        throw damaged("the tag should end here");
      }
      int start = at;
      skipName();
      int end = at;
      if ((namesSeen & 1L << hash) != 0
          && document.find(text.substring(start, end), first, document.attributeCount()) >= 0) {
        throw damaged("\"" + text.substring(start, end) + "\" is given twice");
      }
      namesSeen |= 1L << hash;
      skipSpace();
      expect('=');
      skipSpace();
      value(start, end);
    }
  }

  private void value(int nameStart, int nameEnd) {
    int quote = peek();
    if (quote != '"' && quote != '\'') {
      throw damaged("the value of " + text.substring(nameStart, nameEnd) + " should be in quotes");
    }
    int end = at + 1;
    boolean isPlain = true;
    for (int c = ascii[end]; c != quote; c = ascii[++end]) {
      if (c < ' ' || c == '&' || c == '<') {
        if (c == '<' || c == 0) {
          throw damaged("the value of " + text.substring(nameStart, nameEnd) + " is never closed");
        }
        isPlain = false;
      }
    }
    checkReferences(end);
    document.addAttribute(hash, nameStart, at + 1, isPlain ? end : -end);
    at = end + 1;
  }

  private String name() {
    int start = at;
    skipName();
    return document.word(start, at, hash);
  }

  private void skipName() {
    int end = at;
    int sum = 0;
    for (int c = ascii[end]; isInName(c); c = ascii[++end]) {
      sum = 31 * sum + (c < 0 ? text.charAt(end) : c);
    }
    if (end == at || (peek() >= '-' && peek() <= '9')) {
      throw damaged("a name should come next");
    }
    at = end;
    hash = sum;
  }

  static boolean isInName(int c) {
    return c >= 'a'
        ? c <= 'z'
        : c < 0 || c == '_' || (c >= '-' && c <= ':' && c != '/') || (c >= 'A' && c <= 'Z');
  }

  /** Values are unescaped only when they are asked for, so their faults are found here. */
  private void checkReferences(int end) {
    for (; nextAmpersand < end; nextAmpersand = next('&', Math.max(at, nextAmpersand + 1))) {
      if (nextAmpersand >= at && document.referenceAt(nextAmpersand) < 0) {
        at = nextAmpersand;
        throw damaged("a lone & should be written &amp;");
      }
    }
  }

  /** Old maps name a DTD on the web, which is taken to be empty. */
  private void skipDoctype() {
    while (peek() != '>') {
      if (skip("<!ENTITY", " ")) {
        throw new LevelException(
            document.file,
            lineAt(at),
            "It declares the XML entity \""
                + text.substring(at, Math.min(next(' ', at), at + 40))
                + "\", which Tiled never does. Remove the DOCTYPE.");
      } else if (peek() == 0 || text.startsWith("<!ATTLIST", at)) {
        throw damaged("Tiled writes no such DOCTYPE");
      } else if (!skip("\"", "\"") && !skip("'", "'") && !skipAside() && !skip("<!ELEMENT", ">")) {
        at++;
      }
    }
    at++;
  }

  private void skipAsides() {
    do {
      skipSpace();
    } while (skipAside());
  }

  private boolean skipAside() {
    return skip("<!--", "-->") || skip("<?", "?>");
  }

  /** If the text goes on with {@code opening}, this moves past the next {@code closing}. */
  private boolean skip(String opening, String closing) {
    if (!text.startsWith(opening, at)) {
      return false;
    }
    int end = text.indexOf(closing, at + opening.length());
    if (end < 0) {
      throw damaged(opening + " is never closed");
    }
    at = end + closing.length();
    return true;
  }

  private boolean skipSpace() {
    int start = at;
    int end = start;
    while (ascii[end] <= ' ' && isSpace(ascii[end])) {
      end++;
    }
    at = end;
    return end > start;
  }

  private static boolean isSpace(int c) {
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
  }

  private void expect(char c) {
    if (peek() != c) {
      throw damaged(c + " should come next");
    }
    at++;
  }

  private int peek() {
    return ascii[at];
  }

  private int next(char c, int from) {
    int found = text.indexOf(c, from);
    return found < 0 ? text.length() : found;
  }

  /** Positions are asked for in rising order. */
  private int lineAt(int index) {
    for (; nextBreak < index; nextBreak = next(lineBreak, nextBreak + 1)) {
      line++;
    }
    return line;
  }

  private LevelException damaged(String why) {
    String complaint = at >= text.length() ? "it ends too soon" : why;
    return LimitedText.malformed(
        document.file, text, "XML", lineAt(Math.min(at, text.length())), complaint);
  }
}
