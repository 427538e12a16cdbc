package dev.scenelink.canonicalizer.internal.text;

import dev.scenelink.canonicalizer.MalformedSceneException;

/** Checks that a file is Unity's text format at all, and finds its first document. */
public final class Preamble {
  private static final byte[] BOM = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};
  private static final byte[] LFS_POINTER = Bytes.ascii("version https://git-lfs");
  private static final byte[] YAML = Bytes.ascii("%YAML");
  private static final byte[] TAG = Bytes.ascii("%TAG");
  private static final int BINARY_HEADER_LENGTH = 20;

  private Preamble() {}

  /** Returns the offset of the first document, or the length of a text that has none. */
  static int skip(byte[] text) {
    refuseOtherKindsOfFile(text);
    int line = bomLength(text);
    while (line < text.length && !Markers.startsDocument(text, line)) {
      Markers.refuseConflict(text, line);
      int lineEnd = Bytes.lineEnd(text, line);
      int first = Bytes.at(text, Bytes.skipBlanks(text, line));
      boolean directive = Bytes.startsWith(text, line, YAML) || Bytes.startsWith(text, line, TAG);
      if (!directive && first != '\n' && first != '#') {
        throw Refusals.at(
            text,
            line,
            "this is not Unity's text format: expected %YAML or '--- !u!<class> &<id>'");
      }
      if (Bytes.skipBlanks(text, Bytes.findInLine(text, line, '\r', '\r')) < lineEnd) {
        throw Refusals.at(
            text, line, "lines end in a bare CR; save the file with LF or CRLF line endings");
      }
      line = lineEnd + 1;
    }
    return Math.min(line, text.length);
  }

  public static int bomLength(byte[] text) {
    return Bytes.startsWith(text, 0, BOM) ? BOM.length : 0;
  }

  private static void refuseOtherKindsOfFile(byte[] text) {
    if (Bytes.startsWith(text, 0, LFS_POINTER)) {
      throw new MalformedSceneException(
          "this is a Git LFS pointer, not the file itself; run 'git lfs pull'", 0);
    }
    if (text.length >= 2 && (text[0] ^ text[1]) == 1 && (text[0] | 1) == -1) {
      throw new MalformedSceneException("the text is UTF-16; save it as UTF-8", 0);
    }
    for (int p = 0; p < Math.min(text.length, BINARY_HEADER_LENGTH); p++) {
      if (text[p] == 0) {
        throw new MalformedSceneException(
            "this is a binary Unity asset, or other binary data; set Asset Serialization to"
                + " Force Text in Unity's Editor settings",
            0);
      }
    }
  }
}
