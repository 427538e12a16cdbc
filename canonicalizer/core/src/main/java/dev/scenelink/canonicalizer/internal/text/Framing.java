package dev.scenelink.canonicalizer.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;

/**
 * Cuts a file into its documents, for readers that parse the bodies themselves. A YAML library
 * cannot do this: Unity's framing declares its tag once, where YAML wants it before every document.
 */
public final class Framing {
  private Framing() {}

  /**
   * Returns the documents in the order of the file. They begin where {@link BlockScanner} has them
   * begin, but nothing within them is looked at, and two of them may have one ID.
   *
   * @throws dev.scenelink.canonicalizer.MalformedSceneException if the text is not UTF-8 in Unity's
   *     framing, holds a merge conflict, or is larger than 512 MiB
   */
  public static List<Frame> split(byte[] saved) {
    SizeLimit.check(saved.length);
    byte[] text = LineEndings.withoutBareReturns(saved);
    int start = Preamble.skip(text);
    Utf8.refuseInvalid(text, 0, text.length);
    ScannedDocuments documents = new ScannedDocuments(text);
    List<Frame> frames = new ArrayList<>();
    int line = Bytes.lineNumber(text, start);
    while (start < text.length) {
      int d = documents.add(start, 0);
      int headerLine = line++;
      int bodyStart = Math.min(Markers.readHeader(documents, d) + 1, text.length);
      int end = bodyStart;
      for (; end < text.length && !Markers.startsDocument(text, end); line++) {
        Markers.refuseConflict(text, end);
        end = Math.min(Bytes.lineEnd(text, end) + 1, text.length);
      }
      String body = LineEndings.toLineFeeds(new String(text, bodyStart, end - bodyStart, UTF_8));
      frames.add(
          new Frame(
              documents.classId[d], documents.id[d], documents.stripped[d], headerLine, body));
      start = end;
    }
    return frames;
  }
}
