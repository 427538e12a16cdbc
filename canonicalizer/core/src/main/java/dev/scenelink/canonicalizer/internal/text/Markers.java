package dev.scenelink.canonicalizer.internal.text;

import dev.scenelink.canonicalizer.MalformedSceneException;

/** The lines that mean something in column 0, wherever they stand. */
final class Markers {
  private static final byte[] DASHES = Bytes.ascii("---");
  private static final byte[] CLASS = Bytes.ascii("!u!");
  private static final byte[] STRIPPED = Bytes.ascii("stripped");
  private static final byte[] OURS = Bytes.ascii("<<<<<<<");
  private static final byte[] THEIRS = Bytes.ascii(">>>>>>>");

  private Markers() {}

  static boolean startsDocument(byte[] text, int line) {
    if (!Bytes.startsWith(text, line, DASHES)) {
      return false;
    }
    int next = Bytes.at(text, line + DASHES.length);
    return Bytes.isWhite(next) || next == '!';
  }

  static void refuseConflict(byte[] text, int line) {
    if (Bytes.startsWith(text, line, OURS) || Bytes.startsWith(text, line, THEIRS)) {
      throw Refusals.at(text, line, "merge conflict marker; resolve the conflict first");
    }
  }

  /** Reads a document's first line into its row, and returns the end of the line. */
  static int readHeader(ScannedDocuments documents, int document) {
    byte[] text = documents.text;
    int dashesEnd = documents.start[document] + DASHES.length;
    int tag = Bytes.skipBlanks(text, dashesEnd);
    if (tag == dashesEnd || !Bytes.startsWith(text, tag, CLASS)) {
      throw malformed(documents, document);
    }
    int classStart = tag + CLASS.length;
    int classEnd = Decimal.end(text, classStart);
    long classId = Decimal.parse(text, classStart, classEnd);
    int anchor = Bytes.skipBlanks(text, classEnd);
    if (classEnd == classStart
        || classEnd - classStart > 10
        || classId >>> 31 != 0
        || anchor == classEnd
        || Bytes.at(text, anchor) != '&') {
      throw malformed(documents, document);
    }
    int idStart = anchor + 1;
    int idEnd = Decimal.end(text, idStart);
    int rest = Bytes.skipBlanks(text, idEnd);
    boolean stripped = rest > idEnd && Bytes.startsWith(text, rest, STRIPPED);
    rest = stripped ? Bytes.skipBlanks(text, rest + STRIPPED.length) : rest;
    int lineEnd = Bytes.at(text, rest) == '#' ? Bytes.lineEnd(text, rest) : rest;
    if (idEnd == idStart || Bytes.at(text, lineEnd) != '\n') {
      throw malformed(documents, document);
    }
    long id = Decimal.parse(text, idStart, idEnd);
    if (id == 0) {
      throw documents.refusal(
          document, "the ID is 0 or beyond 64 bits; give the document another signed 64-bit ID");
    }
    documents.classId[document] = (int) classId;
    documents.idStart[document] = idStart;
    documents.idEnd[document] = idEnd;
    documents.id[document] = id;
    documents.stripped[document] = stripped;
    return lineEnd;
  }

  private static MalformedSceneException malformed(ScannedDocuments documents, int document) {
    return documents.refusal(
        document,
        "malformed header; expected '--- !u!<class> &<id>', then at most ' stripped' or a comment");
  }
}
