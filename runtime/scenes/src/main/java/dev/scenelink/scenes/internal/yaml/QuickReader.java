package dev.scenelink.scenes.internal.yaml;

import dev.scenelink.scenes.internal.yaml.Node.Field;
import dev.scenelink.scenes.internal.yaml.Node.Quotes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a document that is laid out exactly as {@link YamlWriter} does it and has no escapes,
 * several times faster than the YAML library. It never judges a text: it gives what {@link
 * YamlReader} would, or declines and leaves the document to it.
 */
public final class QuickReader {
  // Beyond this, finding a repeated name by comparing each pair would be slow.
  private static final int MAX_FIELDS = 256;

  private final String text;
  private int at;
  private int line;
  private boolean declined;

  private QuickReader(String text, int firstLine) {
    this.text = text;
    this.line = firstLine;
  }

  /** The document's nodes, or null if it declines. */
  public static @Nullable Node read(String text, int firstLine) {
    QuickReader reader = new QuickReader(text, firstLine);
    Node body = reader.blockMapping(0, 1);
    return reader.declined || reader.at < text.length() ? null : body;
  }

  /** Reads a value to the end of its last line. The first line's indent has been read. */
  private Node block(int indent, int depth) {
    require(depth <= YamlReader.MAX_DEPTH);
    if (peek(0) == '-' && peek(1) == ' ') {
      return blockSequence(indent, depth);
    }
    return peek(nameLength()) == ':' ? blockMapping(indent, depth) : restOfLine(depth);
  }

  private Node blockSequence(int indent, int depth) {
    int first = line;
    ItemList.Builder items = new ItemList.Builder();
    do {
      expect('-');
      expect(' ');
      items.add(block(indent + 2, depth + 1));
    } while (peek(indent) == '-' && skipIndent(indent));
    return new Node.Sequence(items.build(), false, first);
  }

  private Node blockMapping(int indent, int depth) {
    int first = line;
    List<Field> fields = new ArrayList<>();
    do {
      int nameLine = line;
      String name = name(fields);
      fields.add(
          new Field(name, skip(' ') ? restOfLine(depth + 1) : below(indent, depth + 1), nameLine));
    } while (skipIndent(indent));
    return mapping(fields, false, first);
  }

  /** Reads the list or mapping on the lines below a name. */
  private Node below(int indent, int depth) {
    endLine();
    require(depth <= YamlReader.MAX_DEPTH);
    if (peek(indent) == '-' && skipIndent(indent)) {
      return blockSequence(indent, depth);
    }
    return skipIndent(indent + 2) ? blockMapping(indent + 2, depth) : decline();
  }

  private Node restOfLine(int depth) {
    Node value = inline(depth);
    endLine();
    return value;
  }

  private Node inline(int depth) {
    require(depth <= YamlReader.MAX_DEPTH);
    if (skip('{')) {
      List<Field> fields = new ArrayList<>(4);
      while (hasItem('}', fields.isEmpty())) {
        String name = name(fields);
        expect(' ');
        fields.add(new Field(name, inline(depth + 1), line));
      }
      return mapping(fields, true, line);
    }
    if (skip('[')) {
      ItemList.Builder items = new ItemList.Builder();
      while (hasItem(']', items.isEmpty())) {
        items.add(inline(depth + 1));
      }
      return new Node.Sequence(items.build(), true, line);
    }
    return skip('"') ? quoted() : words();
  }

  private boolean hasItem(char closer, boolean first) {
    if (skip(closer)) {
      return false;
    }
    if (!first) {
      expect(',');
      expect(' ');
    }
    return !declined;
  }

  private Node quoted() {
    int length = 0;
    for (char c = peek(0); c != '"' && c != '\\' && Strings.isVisible(c); c = peek(length)) {
      length++;
    }
    Node scalar = new Node.Scalar(take(length), Quotes.DOUBLE, line);
    expect('"');
    return scalar;
  }

  private Node words() {
    require(Strings.isLetterOrDigit(peek(peek(0) == '-' ? 1 : 0)));
    int length = 0;
    while (Strings.isInWords(peek(length))) {
      length++;
    }
    require(length > 0 && peek(length - 1) != ' ');
    return new Node.Scalar(take(length), Quotes.NONE, line);
  }

  private Node mapping(List<Field> fields, boolean flow, int first) {
    if (fields.size() != 1 || !fields.get(0).name().equals(YamlWriter.FILE_ID)) {
      return new Node.Mapping(fields, flow, first);
    }
    try {
      return Node.Ref.read(fields.get(0).value(), first);
    } catch (Refusal e) {
      return decline();
    }
  }

  /** Reads a name and its colon. */
  private String name(List<Field> earlier) {
    String name = take(nameLength());
    require(!name.isEmpty() && name.length() <= YamlReader.MAX_NAME_LENGTH);
    require(earlier.size() < MAX_FIELDS);
    for (int i = 0; i < earlier.size(); i++) {
      require(!earlier.get(i).name().equals(name));
    }
    expect(':');
    return name;
  }

  private int nameLength() {
    int length = 0;
    while (Strings.isLetterOrDigit(peek(length))) {
      length++;
    }
    return length;
  }

  /** Moves to the text of the next line, if that is indented just so. */
  private boolean skipIndent(int indent) {
    for (int i = 0; i < indent; i++) {
      if (peek(i) != ' ') {
        return false;
      }
    }
    if (peek(indent) <= ' ') {
      return false;
    }
    at += indent;
    return true;
  }

  private void endLine() {
    expect('\n');
    line++;
  }

  private String take(int length) {
    String part = declined ? "" : text.substring(at, at + length);
    at += part.length();
    return part;
  }

  private void expect(char c) {
    require(skip(c));
  }

  private boolean skip(char c) {
    boolean found = peek(0) == c;
    at += found ? 1 : 0;
    return found;
  }

  /** The character this far ahead, or 0 past the end. */
  private char peek(int ahead) {
    return at + ahead < text.length() ? text.charAt(at + ahead) : 0;
  }

  private void require(boolean condition) {
    if (!condition) {
      decline();
    }
  }

  /** Jumps to the end of the text, where every loop stops. */
  private Node decline() {
    declined = true;
    at = text.length();
    return Node.Scalar.NULL;
  }
}
