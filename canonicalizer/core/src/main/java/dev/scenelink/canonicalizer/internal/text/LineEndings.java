package dev.scenelink.canonicalizer.internal.text;

import java.util.Arrays;

/** YAML ends a line with LF, with CRLF, or with a bare CR. The scanners know only the first two. */
public final class LineEndings {
  private LineEndings() {}

  /**
   * Returns the text itself if no line ends in a bare CR, and otherwise a copy in which each such
   * CR is an LF. Every offset means the same in both. CRs that lead up to an LF are one ending.
   */
  static byte[] withoutBareReturns(byte[] saved) {
    byte[] text = saved;
    int length = saved.length;
    for (int p = Bytes.findLoneReturn(saved, 0); p < length; ) {
      int end = p + 1;
      while (end < length && saved[end] == '\r') {
        end++;
      }
      if (end == length || saved[end] != '\n') {
        text = text == saved ? saved.clone() : text;
        Arrays.fill(text, p, end, (byte) '\n');
      }
      p = Bytes.findLoneReturn(saved, end);
    }
    return text;
  }

  static String toLineFeeds(String text) {
    return text.indexOf('\r') < 0 ? text : text.replace("\r\n", "\n").replace('\r', '\n');
  }

  /** Whether two texts are equal but for carriage returns, which Git may add at a checkout. */
  public static boolean areAllThatDiffers(byte[] one, byte[] other) {
    for (int a = 0, b = 0; ; ) {
      int same = Arrays.mismatch(one, a, one.length, other, b, other.length);
      if (same < 0) {
        return true;
      }
      a += same;
      b += same;
      if (Bytes.at(one, a) == '\r') {
        a++;
      } else if (Bytes.at(other, b) == '\r') {
        b++;
      } else {
        return false;
      }
    }
  }
}
