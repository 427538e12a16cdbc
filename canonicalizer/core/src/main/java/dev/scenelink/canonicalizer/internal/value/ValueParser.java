package dev.scenelink.canonicalizer.internal.value;

import dev.scenelink.canonicalizer.internal.text.Bytes;
import dev.scenelink.canonicalizer.internal.value.Value.Shape;
import java.util.ArrayList;
import java.util.List;

/**
 * Splits a document's body by its indentation. The scanner has accepted the text already, so
 * nothing is refused here: a body in a layout that this parser does not know is one scalar.
 */
public final class ValueParser {
  /** Values that nest deeper than this are compared as text. */
  static final int MOST_LEVELS = 200;

  private final byte[] text;
  private final int limit;

  /** The next entry, the start of its line, and its column, which is -1 at the end. */
  private int next;

  private int nextLine;
  private int nextColumn;
  private boolean understood = true;

  private ValueParser(byte[] text, int limit) {
    this.text = text;
    this.limit = limit;
  }

  /** Parses whole lines that hold one entry, such as a document's title with its fields. */
  public static Value parse(byte[] text, int from, int to) {
    ValueParser parser = new ValueParser(text, to);
    parser.findEntry(from);
    if (parser.nextColumn == 0) {
      Value value = parser.entry(0);
      if (parser.understood && parser.nextColumn < 0) {
        return value;
      }
    }
    Value whole = new Value(text, from, 0);
    whole.valueStart = from;
    whole.valueEnd = to;
    whole.end = to;
    return whole;
  }

  /** Moves to the first line from {@code line} onward that is neither blank nor a comment. */
  private void findEntry(int line) {
    for (nextLine = line; nextLine < limit; nextLine = Bytes.lineEnd(text, next) + 1) {
      next = Bytes.skipSpaces(text, nextLine);
      if (!isLineOver(Bytes.skipBlanks(text, next))) {
        nextColumn = next - nextLine;
        return;
      }
    }
    nextLine = limit;
    nextColumn = -1;
  }

  private Value entry(int depth) {
    Value value = new Value(text, next, nextColumn);
    value.depth = depth;
    boolean item = isDash(next);
    int mark = item ? next : colonAfterKey(next);
    if (mark < 0) {
      understood = false;
      nextColumn = -1;
      return value;
    }
    value.keyEnd = Scalars.trimEnd(text, next, mark);
    int rest = Bytes.skipBlanks(text, mark + 1);
    if (isLineOver(rest)) {
      readBelow(value, rest, item);
    } else if (item && depth < MOST_LEVELS && startsEntry(rest)) {
      nextColumn += rest - next;
      next = rest;
      readBlock(value);
    } else {
      readInline(value, rest);
    }
    value.end = nextLine;
    return value;
  }

  private void readBelow(Value value, int rest, boolean item) {
    int lineEnd = Bytes.lineEnd(text, rest);
    findEntry(lineEnd + 1);
    boolean indented = nextColumn > value.column;
    if (indented && (value.depth >= MOST_LEVELS || !startsEntry(next))) {
      readInline(value, next);
    } else if (indented || (!item && nextColumn == value.column && isDash(next))) {
      readBlock(value);
    } else {
      value.valueStart = rest;
      value.valueEnd = Scalars.trimEnd(text, rest, lineEnd);
    }
  }

  private void readBlock(Value value) {
    int column = nextColumn;
    boolean list = isDash(next);
    List<Value> children = new ArrayList<>();
    do {
      children.add(entry(value.depth + 1));
    } while (nextColumn == column && isDash(next) == list);
    value.shape = list ? Shape.LIST : Shape.MAPPING;
    value.children = children;
  }

  private void readInline(Value value, int from) {
    value.valueStart = from;
    if (FlowParser.opens(text[from])) {
      value.valueEnd = FlowParser.skip(text, from, limit);
      value.shape = FlowParser.shapeOf(text[from]);
      int rest = Bytes.skipBlanks(text, value.valueEnd);
      understood &= isLineOver(rest);
      findEntry(Bytes.lineEnd(text, rest) + 1);
      return;
    }
    int end = Bytes.lineEnd(text, from);
    for (int line = end + 1; line < limit; ) {
      int first = Bytes.skipSpaces(text, line);
      boolean blank = Bytes.at(text, Bytes.skipBlanks(text, first)) == '\n';
      if (!blank && first - line <= value.column) {
        break;
      }
      line = Bytes.lineEnd(text, first) + 1;
      end = blank ? end : line - 1;
    }
    value.valueEnd = Scalars.trimEnd(text, from, end);
    findEntry(end + 1);
  }

  private boolean startsEntry(int offset) {
    return isDash(offset) || colonAfterKey(offset) >= 0;
  }

  private boolean isDash(int offset) {
    return text[offset] == '-' && Bytes.isWhite(Bytes.at(text, offset + 1));
  }

  private boolean isLineOver(int offset) {
    int c = Bytes.at(text, offset);
    return c == '\n' || c == '#';
  }

  /** Returns -1 if no key starts here. */
  private int colonAfterKey(int start) {
    if (text[start] == '{' || text[start] == '[') {
      return -1;
    }
    if (FlowParser.opens(text[start])) {
      int colon = Bytes.skipBlanks(text, FlowParser.skip(text, start, limit));
      return Bytes.at(text, colon) == ':' ? colon : -1;
    }
    for (int p = start + 1; ; p++) {
      p = Bytes.findInLine(text, p, ':', ':');
      if (Bytes.at(text, p) == '\n') {
        return -1;
      }
      if (Bytes.isWhite(Bytes.at(text, p + 1))) {
        return p;
      }
    }
  }
}
