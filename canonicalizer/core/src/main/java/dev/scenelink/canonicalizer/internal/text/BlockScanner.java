package dev.scenelink.canonicalizer.internal.text;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds documents and references in one pass. It reads as much of YAML's block style as it takes to
 * tell structure from text, and leaves braces, brackets and quotes to {@link FlowScanner}.
 */
public final class BlockScanner {
  private static final int NO_SCALAR = Integer.MAX_VALUE;
  private static final long FILE_ID_KEY = Bytes.word(Bytes.ascii("fileID: "), 0);

  private final byte[] text;
  private final ScannedDocuments documents;
  private final LocalReferences references;
  private final StructuralFields fields;
  private final FlowScanner flow;
  private final ReferenceSpellings spellings;

  /** Whether the file is known to be a built-in scene. */
  private final boolean builtIn;

  /** The column of the last key or dash. */
  private int parentColumn;

  /** Lines indented further than this continue a plain or block scalar. */
  private int scalarColumn = NO_SCALAR;

  private BlockScanner(
      byte[] text, boolean builtIn, @Nullable Consumer<ExternalReference> externals) {
    this.text = text;
    documents = new ScannedDocuments(text);
    references = new LocalReferences(text);
    fields = new StructuralFields(documents, references);
    this.builtIn = builtIn;
    spellings = new ReferenceSpellings(text);
    flow = new FlowScanner(text, fields, spellings, externals);
  }

  public static ScannedFile scan(byte[] text) {
    return scan(text, null);
  }

  /** Also reports each reference to another file, in input order. */
  public static ScannedFile scan(byte[] text, @Nullable Consumer<ExternalReference> externals) {
    SizeLimit.check(text.length);
    boolean ascii = Bytes.isAsciiWithoutReturns(text);
    BlockScanner scanner =
        new BlockScanner(ascii ? text : LineEndings.withoutBareReturns(text), false, externals);
    ScannedFile file = scanner.run(text, ascii);
    if (scanner.spellings.any() && FormatVersion.of(file.documents()).isBuiltIn()) {
      scanner.spellings.refuseUnreadable();
      if (scanner.spellings.anyWithoutBraces()) {
        return new BlockScanner(file.text(), true, null).run(text, ascii);
      }
    }
    return file;
  }

  /** Lists the references to other files in any YAML, such as a {@code .meta} file. */
  public static List<ExternalReference> externalReferences(byte[] saved) {
    byte[] text = LineEndings.withoutBareReturns(saved);
    List<ExternalReference> found = new ArrayList<>();
    BlockScanner scanner = new BlockScanner(text, false, found::add);
    for (int line = 0; line < text.length; line = Bytes.lineEnd(text, line) + 1) {
      line = scanner.scanBody(line);
    }
    return found;
  }

  private ScannedFile run(byte[] saved, boolean ascii) {
    int line = Preamble.skip(text);
    Utf8.refuseInvalid(text, 0, line);
    while (line < text.length) {
      int document = documents.add(line, references.count);
      int headerEnd = Markers.readHeader(documents, document);
      fields.startDocument(document);
      line = scanBody(headerEnd + 1);
      if (!ascii) {
        Utf8.refuseInvalid(text, documents.start[document], Math.min(line, text.length));
      }
    }
    documents.finish(references.count);
    documents.mayHaveReturns = !ascii;
    references.resolve(documents);
    return new ScannedFile(documents, references, saved);
  }

  /** Returns the offset of the next document. */
  private int scanBody(int start) {
    int line = start;
    parentColumn = 0;
    scalarColumn = NO_SCALAR;
    while (line < text.length) {
      int first = Bytes.skipSpaces(text, line);
      if (first == line) {
        if (Markers.startsDocument(text, line)) {
          break;
        }
        Markers.refuseConflict(text, line);
      }
      line = scanLine(line, first) + 1;
    }
    return line;
  }

  /** Returns the end of the line, or of a later one if a quote or mapping runs on. */
  private int scanLine(int line, int first) {
    if (first - line > scalarColumn) {
      return Bytes.lineEnd(text, first);
    }
    // Most lines are a key of letters, perhaps after a dash, and then a mapping or a plain scalar.
    boolean item = Bytes.at(text, first) == '-' && Bytes.at(text, first + 1) == ' ';
    int key = item ? first + 2 : first;
    int colon = Bytes.skipLetters(text, key);
    long next = Bytes.word(text, colon);
    if ((short) next != (':' | ' ' << 8)
        || colon == key
        || (text[key] & ~0x20) == '['
        || Bytes.word(text, key) == FILE_ID_KEY) {
      return scanAnyLine(line, first);
    }
    if (item) {
      fields.enterCollection();
    }
    int value = (byte) (next >>> 16);
    if (value < '(' || value == '[') {
      return scanValue(key - line, key, colon);
    }
    parentColumn = key - line;
    fields.key(parentColumn, key, colon, colon + 2);
    scalarColumn = value == '{' ? NO_SCALAR : parentColumn;
    return Bytes.lineEnd(text, value == '{' ? flow.scanMapping(colon + 2) : colon);
  }

  private int scanAnyLine(int line, int first) {
    int p = first;
    while (true) {
      int c = Bytes.at(text, p);
      if (c == '-' || c == '?' || c == ':') {
        if (Bytes.isWhite(Bytes.at(text, p + 1))) {
          if (c == '?' && spellings.isKeyAt(p)) {
            spellings.noteUnreadable(p);
          }
          parentColumn = p - line;
          fields.enterCollection();
          p = Bytes.skipBlanks(text, p + 1);
          scalarColumn = NO_SCALAR;
          continue;
        }
      } else if (c < 'A' || c == '[' || c == '{') {
        return scanUnusualStart(line, p);
      }
      return scanPlain(line, p);
    }
  }

  private int scanUnusualStart(int line, int start) {
    int p = Bytes.skipBlanks(text, start);
    int c = Bytes.at(text, p);
    if (c == '\n' || c == '#') {
      return Bytes.lineEnd(text, p);
    }
    if (p > start) {
      throw Refusals.at(text, p, "the line is indented with a tab; indent it with spaces");
    }
    p = skipProperties(p);
    if (!FlowScanner.opens(Bytes.at(text, p))) {
      return scanPlain(line, start);
    }
    scalarColumn = NO_SCALAR;
    int end = flow.scan(p);
    int colon = Bytes.skipBlanks(text, end);
    return Bytes.at(text, colon) == ':'
        ? scanValue(start - line, start, colon)
        : Bytes.lineEnd(text, end);
  }

  /** Scans a key and its value or, if the line has no key, a scalar. */
  private int scanPlain(int line, int start) {
    for (int p = start; ; p++) {
      p = Bytes.skipLetters(text, p);
      p = Bytes.at(text, p) == ':' ? p : Bytes.findInLine(text, p, ':', '#');
      int c = Bytes.at(text, p);
      if (c == ':' && Bytes.isWhite(Bytes.at(text, p + 1))) {
        return scanValue(start - line, start, p);
      }
      if (c == '\n' || (c == '#' && Bytes.isBlank(text[p - 1]))) {
        scalarColumn = isLineOver(skipProperties(start)) ? NO_SCALAR : parentColumn;
        return Bytes.lineEnd(text, p);
      }
    }
  }

  private int scanValue(int column, int key, int colon) {
    if (column > parentColumn && spellings.isKeyAt(key)) {
      scanReferenceWithoutBraces(column, colon);
    }
    parentColumn = column;
    int value = Bytes.skipBlanks(text, colon + 1);
    fields.key(column, key, colon, value);
    value = skipProperties(value);
    if (FlowScanner.opens(Bytes.at(text, value))) {
      scalarColumn = NO_SCALAR;
      return Bytes.lineEnd(text, flow.scan(value));
    }
    scalarColumn = isLineOver(value) ? NO_SCALAR : column;
    return Bytes.lineEnd(text, value);
  }

  private void scanReferenceWithoutBraces(int column, int colon) {
    int value = spellings.valueWithoutBraces(column, colon);
    if (value != 0 && builtIn) {
      references.withoutBraces.set(references.count);
      fields.reference(
          ReferenceSpellings.numberStart(text, value), ReferenceSpellings.numberEnd(text, value));
    }
  }

  private boolean isLineOver(int offset) {
    int c = Bytes.at(text, offset);
    return c == '\n' || c == '#';
  }

  /** Skips the anchor and tag that YAML allows before a value. */
  private int skipProperties(int from) {
    int p = from;
    while (Bytes.at(text, p) == '&' || Bytes.at(text, p) == '!') {
      while (!Bytes.isWhite(Bytes.at(text, p))) {
        p++;
      }
      p = Bytes.skipBlanks(text, p);
    }
    return p;
  }
}
