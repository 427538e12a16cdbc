package dev.scenelink.canonicalizer.internal.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;

/** The line ending of a merged file and whether its last line has one, merged like any value. */
public final class Endings {
  private final boolean crlf;
  private final boolean closed;

  public Endings(byte[] base, byte[] ours, byte[] theirs) {
    crlf = hasCrlf(base) == hasCrlf(ours) ? hasCrlf(theirs) : hasCrlf(ours);
    closed = isClosed(base) == isClosed(ours) ? isClosed(theirs) : isClosed(ours);
  }

  private static boolean hasCrlf(byte[] text) {
    int end = Bytes.lineEnd(text, 0);
    return end > 0 && end < text.length && text[end - 1] == '\r';
  }

  private static boolean isClosed(byte[] text) {
    return text.length == 0 || text[text.length - 1] == '\n';
  }

  /** Returns a text in which every line ends as those of the merged file do. */
  public byte[] unify(byte[] text) {
    if (text.length == 0 || (hasCrlf(text) == crlf && isClosed(text))) {
      return text;
    }
    String lines = new String(text, ISO_8859_1);
    String ending = crlf ? "\r\n" : "\n";
    lines = hasCrlf(text) == crlf ? lines : lines.replace("\r\n", "\n").replace("\n", ending);
    return (isClosed(text) ? lines : lines + ending).getBytes(ISO_8859_1);
  }

  public byte[] finish(byte[] text) {
    return closed || text.length < 2
        ? text
        : Arrays.copyOf(text, text.length - (text[text.length - 2] == '\r' ? 2 : 1));
  }
}
