package dev.scenelink.canonicalizer.internal.ids;

import dev.scenelink.canonicalizer.internal.text.Bytes;
import dev.scenelink.canonicalizer.internal.text.LocalReferences;
import dev.scenelink.canonicalizer.internal.text.ScannedDocuments;
import dev.scenelink.canonicalizer.internal.text.ScannedFile;
import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * A document's text with LF line endings, {@code ANCH} for its ID and {@code {L}} for references.
 */
final class NormalisedBody {
  private static final byte[] ANCHOR = Bytes.ascii("ANCH");
  private static final byte[] REFERENCE = Bytes.ascii("{L}");
  private static final byte[] LINE_FEED = {'\n'};

  private final byte[] text;
  private final ScannedDocuments documents;
  private final LocalReferences references;

  /** Holds the last body that was asked for, up to {@link #length}. */
  private byte[] body = {};

  private int length;

  private boolean hasReturns;

  NormalisedBody(ScannedFile file) {
    text = file.text();
    documents = file.documents();
    references = file.references();
  }

  /** Returns a body in an array that the next call overwrites. */
  ByteBuffer view(int document) {
    emitDocument(document);
    return ByteBuffer.wrap(body, 0, length);
  }

  /** Returns {@code likely} itself if it holds the body, so that equal bodies share an array. */
  byte[] bytes(int document, byte[] likely) {
    emitDocument(document);
    boolean same = Arrays.equals(body, 0, length, likely, 0, likely.length);
    return same ? likely : Arrays.copyOf(body, length);
  }

  /** Orders UTF-8 texts as {@link String#compareTo} orders their UTF-16. */
  static int compare(byte[] a, byte[] b) {
    int at = Arrays.mismatch(a, b);
    return at < 0 || at == a.length || at == b.length
        ? a.length - b.length
        : utf16Rank(a[at] & 0xFF) - utf16Rank(b[at] & 0xFF);
  }

  /** U+E000 to U+FFFF come after surrogate pairs in UTF-16, but before them in UTF-8. */
  private static int utf16Rank(int b) {
    return b == 0xEE || b == 0xEF ? b + 0x10 : b;
  }

  private void emitDocument(int document) {
    int most = documents.start[document + 1] - documents.start[document] + ANCHOR.length;
    if (body.length < most) {
      body = new byte[Math.max(most, Math.min(2 * body.length, text.length))];
    }
    length = 0;
    int end = documents.start[document + 1];
    hasReturns =
        documents.mayHaveReturns && Bytes.find(text, documents.start[document], end, '\r') < end;
    emit(text, documents.start[document], documents.idStart[document]);
    emit(ANCHOR, 0, ANCHOR.length);
    int p = documents.idEnd[document];
    int lastReference = documents.firstReference[document + 1];
    for (int r = documents.firstReference[document]; r < lastReference; r++) {
      int open = references.start[r];
      if (references.withoutBraces.get(r)) {
        emitLines(p, open);
        p = references.end[r];
        continue;
      }
      while (text[open] != '{') {
        open--;
      }
      emitLines(p, open);
      emit(REFERENCE, 0, REFERENCE.length);
      p = Bytes.at(text, references.end[r]) == '}' ? references.end[r] + 1 : afterBrace(r);
    }
    emitLines(p, end);
    if (text[end - 1] != '\n') {
      emit(LINE_FEED, 0, 1);
    }
  }

  private int afterBrace(int reference) {
    int p = references.end[reference];
    while (text[p] != '}') {
      p++;
    }
    return p + 1;
  }

  private void emitLines(int from, int to) {
    int start = from;
    int p = hasReturns ? Bytes.find(text, from, to, '\r') : to;
    for (; p < to; p = Bytes.find(text, p + 1, to, '\r')) {
      int next = Bytes.at(text, p + 1);
      if (next == '\n' || next == '\r') {
        emit(text, start, p);
        start = p + 1;
      }
    }
    emit(text, start, to);
  }

  private void emit(byte[] bytes, int from, int to) {
    System.arraycopy(bytes, from, body, length, to - from);
    length += to - from;
  }
}
