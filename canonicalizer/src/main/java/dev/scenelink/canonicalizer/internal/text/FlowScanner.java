package dev.scenelink.canonicalizer.internal.text;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Scans what YAML closes with a delimiter, and so may wrap freely: mappings, lists and quotes. */
final class FlowScanner {
  private static final byte[] FILE_ID = Bytes.ascii("fileID");
  private static final long USUAL_START = Bytes.word(Bytes.ascii("{fileID:"), 0);
  private static final long USUAL_GUID = Bytes.word(Bytes.ascii(", guid: "), 0);
  private static final int NO_MATCH = -1;

  private final byte[] text;
  private final StructuralFields fields;
  private final @Nullable Consumer<ExternalReference> externals;

  FlowScanner(
      byte[] text, StructuralFields fields, @Nullable Consumer<ExternalReference> externals) {
    this.text = text;
    this.fields = fields;
    this.externals = externals;
  }

  static boolean opens(int c) {
    return c == '{' || c == '[' || c == '"' || c == '\'';
  }

  /** Skips white space, line breaks and comments. */
  static int skipWhite(byte[] text, int from) {
    int p = from;
    while (p < text.length) {
      if (Bytes.isWhite(text[p])) {
        p++;
      } else if (text[p] == '#' && Bytes.isWhite(text[p - 1])) {
        p = Bytes.lineEnd(text, p);
      } else {
        break;
      }
    }
    return p;
  }

  /** Scans from an opening delimiter, and returns the offset after the closing one. */
  int scan(int open) {
    return switch (text[open]) {
      case '{' -> scanMapping(open);
      case '[' -> scanCollection(open);
      default -> scanQuoted(open);
    };
  }

  /** Nearly every mapping is a reference as Unity spells it, or holds only plain scalars. */
  int scanMapping(int open) {
    int p = open + 1;
    if (Bytes.word(text, open) == USUAL_START && Bytes.at(text, open + 8) == ' ') {
      int number = open + 9;
      p = Decimal.end(text, number);
      if (p > number && Bytes.at(text, p) == '}') {
        fields.reference(number, p);
        return p + 1;
      }
    }
    // Neither a vector's first key nor a reference's GUID can be part of a local reference.
    int first = Bytes.at(text, open + 1);
    if ((first == 'f' || first <= ' ') && Bytes.word(text, p) != USUAL_GUID) {
      int end = scanLocalReference(open);
      if (end != NO_MATCH) {
        return end;
      }
    }
    p = Bytes.skipInert(text, p);
    while (Bytes.at(text, p) != '}') {
      int c = Bytes.at(text, p);
      if (c != '_' && c != '\r' && !(c == '\n' && Bytes.at(text, p + 1) == ' ')) {
        return scanCollection(open);
      }
      p = Bytes.skipInert(text, p + 1);
    }
    reportIfExternal(open);
    return p + 1;
  }

  private int scanLocalReference(int open) {
    int key = skipWhite(text, open + 1);
    if (!Bytes.startsWith(text, key, FILE_ID)) {
      return NO_MATCH;
    }
    int colon = skipWhite(text, key + FILE_ID.length);
    if (Bytes.at(text, colon) != ':') {
      return NO_MATCH;
    }
    int number = skipWhite(text, colon + 1);
    int numberEnd = Decimal.end(text, number);
    int close = skipWhite(text, numberEnd);
    if (Bytes.at(text, close) == ',') {
      close = skipWhite(text, close + 1);
    }
    if (numberEnd == number || Bytes.at(text, close) != '}') {
      return NO_MATCH;
    }
    fields.reference(number, numberEnd);
    return close + 1;
  }

  private void reportIfExternal(int open) {
    if (externals != null) {
      ExternalReference reference = ExternalReference.read(text, open);
      if (reference.fileId() != 0) {
        externals.accept(reference);
      }
    }
  }

  private int scanCollection(int open) {
    fields.enterCollection();
    int depth = 0;
    boolean inPlainScalar = false;
    int p = open;
    do {
      int c = Bytes.at(text, p);
      if (c == '\n') {
        requireMoreLines(p, open);
        p++;
      } else if (c == '{' || c == '[') {
        int end = c == '{' ? scanLocalReference(p) : NO_MATCH;
        if (end == NO_MATCH) {
          reportIfExternal(p);
          depth++;
        }
        p = Math.max(end, p + 1);
        inPlainScalar = false;
      } else if ((c == '"' || c == '\'') && !inPlainScalar) {
        p = scanQuoted(p);
      } else if (c == '#' && Bytes.isWhite(text[p - 1])) {
        p = Bytes.lineEnd(text, p);
      } else {
        p++;
        if (c == '}' || c == ']') {
          depth--;
        }
        if (c == ',' || (c == ':' && (!inPlainScalar || Bytes.isWhite(Bytes.at(text, p))))) {
          inPlainScalar = false;
        } else if (!Bytes.isBlank(c)) {
          inPlainScalar = true;
        }
      }
    } while (depth > 0);
    return p;
  }

  private int scanQuoted(int open) {
    int quote = text[open];
    int escape = quote == '"' ? '\\' : quote;
    for (int p = open + 1; ; p++) {
      p = Bytes.findInLine(text, p, quote, escape);
      int c = Bytes.at(text, p);
      int next = Bytes.at(text, p + 1);
      if (c == '\n') {
        requireMoreLines(p, open);
      } else if (c == escape && (next == quote || next == escape)) {
        p++;
      } else if (c == quote) {
        return p + 1;
      }
    }
  }

  private void requireMoreLines(int lineEnd, int open) {
    if (lineEnd >= text.length || Markers.startsDocument(text, lineEnd + 1)) {
      String what = text[open] == '{' ? "mapping" : text[open] == '[' ? "list" : "quote";
      throw Refusals.at(
          text, open, "a " + what + " opens here and is still open at the end of its document");
    }
    Markers.refuseConflict(text, lineEnd + 1);
  }
}
