package dev.scenelink.canonicalizer.internal.value;

import dev.scenelink.canonicalizer.internal.text.Bytes;
import dev.scenelink.canonicalizer.internal.value.Value.Shape;
import java.util.ArrayList;
import java.util.List;

/** Splits what stands between braces or brackets. */
final class FlowParser {
  private FlowParser() {}

  static boolean opens(int c) {
    return c == '{' || c == '[' || c == '"' || c == '\'';
  }

  static Shape shapeOf(int first) {
    return first == '{' ? Shape.MAPPING : first == '[' ? Shape.LIST : Shape.SCALAR;
  }

  /** Returns the offset after the delimiter that closes the one at {@code open}. */
  static int skip(byte[] text, int open, int limit) {
    int depth = 0;
    int p = open;
    do {
      int c = text[p];
      if (c == '"' || c == '\'') {
        p = skipQuoted(text, p, limit);
      } else if (c == '{' || c == '[' || c == '}' || c == ']') {
        depth += c == '{' || c == '[' ? 1 : -1;
        p++;
      } else {
        p = c == ',' || c == ':' ? p + 1 : skipPlain(text, p + 1, limit);
      }
    } while (depth > 0 && (p = skipWhite(text, p, limit)) < limit);
    return p;
  }

  static List<Value> children(Value collection) {
    byte[] text = collection.text;
    int limit = collection.valueEnd - 1;
    List<Value> children = new ArrayList<>(4);
    int p = skipWhite(text, collection.valueStart + 1, limit);
    while (p < limit) {
      Value child = new Value(text, p, -1);
      child.depth = collection.depth + 1;
      if (collection.isMapping()) {
        child.keyEnd = skipValue(text, p, limit);
        p = skipWhite(text, child.keyEnd, limit);
        p = text[p] == ':' ? skipWhite(text, p + 1, limit) : p;
      }
      child.valueStart = p;
      child.end = skipValue(text, p, limit);
      boolean nests = child.depth < ValueParser.MOST_LEVELS;
      child.shape = nests ? shapeOf(text[p]) : Shape.SCALAR;
      // A list may hold "key: value" with no braces, which is kept as text.
      p = skipWhite(text, child.end, limit);
      while (p < limit && text[p] != ',') {
        child.shape = Shape.SCALAR;
        child.end = Math.max(p + 1, skipValue(text, p, limit));
        p = skipWhite(text, child.end, limit);
      }
      child.valueEnd = child.end;
      children.add(child);
      p = skipWhite(text, p + 1, limit);
    }
    return children;
  }

  private static int skipValue(byte[] text, int from, int limit) {
    return from < limit && opens(text[from])
        ? skip(text, from, limit)
        : Scalars.trimEnd(text, from, skipPlain(text, from, limit));
  }

  private static int skipPlain(byte[] text, int from, int limit) {
    for (int p = from; p < limit; p++) {
      int c = text[p];
      if (c == ','
          || (c | 0x20) == '{'
          || (c | 0x20) == '}'
          || (c == ':' && Bytes.isWhite(Bytes.at(text, p + 1)))
          || (c == '#' && Bytes.isWhite(text[p - 1]))) {
        return p;
      }
    }
    return Math.max(from, limit);
  }

  private static int skipQuoted(byte[] text, int open, int limit) {
    int quote = text[open];
    int escape = quote == '"' ? '\\' : quote;
    for (int p = open + 1; p < limit; p++) {
      int next = Bytes.at(text, p + 1);
      if (text[p] == escape && (next == quote || next == escape)) {
        p++;
      } else if (text[p] == quote) {
        return p + 1;
      }
    }
    return limit;
  }

  private static int skipWhite(byte[] text, int from, int limit) {
    int p = from;
    while (p < limit
        && (Bytes.isWhite(text[p]) || (text[p] == '#' && Bytes.isWhite(text[p - 1])))) {
      p = text[p] == '#' ? Math.min(limit, Bytes.lineEnd(text, p)) : p + 1;
    }
    return p;
  }
}
