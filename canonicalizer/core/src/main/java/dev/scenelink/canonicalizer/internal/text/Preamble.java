package dev.scenelink.canonicalizer.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.MalformedSceneException;

/** Checks that a file is Unity's text format at all, and finds its first document. */
public final class Preamble {
  private static final byte[] BOM = {(byte) 0xEF, (byte) 0xBB, (byte) 0xBF};
  private static final byte[] LFS_POINTER = Bytes.ascii("version https://git-lfs");

  private static final int BINARY_HEADER_LENGTH = 20;
  private static final int ENOUGH_OF_A_LINE = 1024;

  private Preamble() {}

  /** Returns the offset of the first document, or the length of a text that has none. */
  static int skip(byte[] text) {
    refuseOtherKindsOfFile(text);
    int line = bomLength(text);
    while (line < text.length && !Markers.startsDocument(text, line)) {
      Markers.refuseConflict(text, line);
      int lineEnd = Bytes.lineEnd(text, line);
      int first = Bytes.skipBlanks(text, line);
      String content =
          new String(text, first, Math.min(lineEnd - first, ENOUGH_OF_A_LINE), UTF_8).strip();
      if (!content.isEmpty() && !content.startsWith("%") && !content.startsWith("#")) {
        throw Refusals.at(
            text,
            line,
            "this is not Unity's text format: before the first document, a line is %YAML, %TAG or"
                + " a # comment, and a document starts with '--- !u!<class> &<id>'");
      }
      line = lineEnd + 1;
    }
    return Math.min(line, text.length);
  }

  public static int bomLength(byte[] text) {
    return Bytes.startsWith(text, 0, BOM) ? BOM.length : 0;
  }

  public static boolean isLfsPointer(byte[] head) {
    return Bytes.startsWith(head, 0, LFS_POINTER);
  }

  /** Goes by the byte order mark, FF FE or FE FF. */
  public static boolean isUtf16(byte[] head) {
    return head.length >= 2 && (head[0] ^ head[1]) == 1 && (head[0] | 1) == -1;
  }

  public static boolean isBinary(byte[] head) {
    int length = Math.min(head.length, BINARY_HEADER_LENGTH);
    return Bytes.find(head, 0, length, 0) < length;
  }

  /** Whether the bytes are binary, and not merely text in UTF-16. */
  public static boolean isBinaryAsset(byte[] head) {
    return isBinary(head) && !isUtf16(head);
  }

  private static void refuseOtherKindsOfFile(byte[] text) {
    if (isLfsPointer(text)) {
      throw new MalformedSceneException(
          "this is a Git LFS pointer, not the file itself; run 'git lfs pull'", 0);
    }
    if (isUtf16(text)) {
      throw new MalformedSceneException("the text is UTF-16; save the file as UTF-8", 0);
    }
    if (isBinary(text)) {
      throw new MalformedSceneException(
          "this is a binary Unity asset, or other binary data; set Asset Serialization to"
              + " Force Text in Unity's Editor settings",
          0);
    }
  }
}
