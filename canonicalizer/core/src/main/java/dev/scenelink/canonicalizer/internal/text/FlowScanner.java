package dev.scenelink.canonicalizer.internal.text;

import java.util.BitSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Scans what YAML closes with a delimiter, and so may wrap freely: mappings, lists and quotes. */
final class FlowScanner {

  private static final long USUAL_START = Bytes.word(Bytes.ascii("{fileID:"), 0);
  private static final long USUAL_GUID = Bytes.word(Bytes.ascii(", guid: "), 0);
  private static final int NO_MATCH = -1;

  private final byte[] text;
  private final StructuralFields fields;
  private final ReferenceSpellings spellings;
  private final @Nullable Consumer<ExternalReference> externals;

  /** For each depth of the collection that is being scanned, whether a bracket opened it. */
  private final BitSet inList = new BitSet();

  FlowScanner(
      byte[] text,
      StructuralFields fields,
      ReferenceSpellings spellings,
      @Nullable Consumer<ExternalReference> externals) {
    this.text = text;
    this.fields = fields;
    this.spellings = spellings;
    this.externals = externals;
  }

  static boolean opens(int c) {
    return c == '{' || c == '[' || isQuote(c);
  }

  static boolean isQuote(int c) {
    return c == '"' || c == '\'';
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
    if ((first == 'f' || first == '?' || first <= ' ') && Bytes.word(text, p) != USUAL_GUID) {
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
    if (!spellings.isKeyAt(key)) {
      return NO_MATCH;
    }
    int colon = skipWhite(text, key + ReferenceSpellings.FILE_ID.length);
    int value = skipWhite(text, colon + 1);
    int end = Bytes.at(text, colon) == ':' ? ReferenceSpellings.afterNumber(text, value) : 0;
    int close = end == 0 ? NO_MATCH : closingBrace(end);
    if (close != NO_MATCH) {
      fields.reference(
          ReferenceSpellings.numberStart(text, value), ReferenceSpellings.numberEnd(text, value));
      return close + 1;
    }
    if (closingBrace(entryEnd(key)) != NO_MATCH) {
      spellings.noteUnreadable(key);
    }
    return NO_MATCH;
  }

  /** Finds the brace that follows a mapping's last value, if that is what ends at an offset. */
  private int closingBrace(int valueEnd) {
    int close = skipWhite(text, valueEnd);
    if (Bytes.at(text, close) == ',') {
      close = skipWhite(text, close + 1);
    }
    return Bytes.at(text, close) == '}' ? close : NO_MATCH;
  }

  private int entryEnd(int key) {
    int p = key;
    while (p < text.length && text[p] != ',' && text[p] != '}' && text[p] != '{') {
      p = skipWhite(text, p + 1);
    }
    return p;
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
          inList.set(++depth, c == '[');
        }
        p = Math.max(end, p + 1);
        inPlainScalar = false;
      } else if (isQuote(c) && !inPlainScalar) {
        p = scanQuoted(p);
      } else if (c == '#' && Bytes.isWhite(text[p - 1])) {
        p = Bytes.lineEnd(text, p);
      } else {
        if (!inPlainScalar && inList.get(depth) && spellings.isKeyAt(p)) {
          spellings.noteUnreadable(p); // In a list, a pair needs no braces to be a mapping.
        }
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
