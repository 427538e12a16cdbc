package dev.scenelink.canonicalizer.internal.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A base that holds conflict markers. Git makes one where two branches have merged each other, and
 * so have two common ancestors that disagree.
 */
public final class MarkedBase {
  /** Only a line feed ends a line, since the bytes of a name may look like another ending. */
  private static final Pattern MARKER =
      Pattern.compile("(?md)^(?:([<>])\\1{6,}(?: .*)?|={7,})\\r?\\n");

  private MarkedBase() {}

  /** Returns the text with each of its two sides, or an empty list if it has no markers. */
  public static List<byte[]> sidesOf(byte[] base) {
    String text = new String(base, ISO_8859_1);
    StringBuilder one = new StringBuilder();
    StringBuilder other = new StringBuilder();
    char state = '>';
    int copied = 0;
    for (Matcher marker = MARKER.matcher(text); marker.find(); copied = marker.end()) {
      one.append(text, copied, state == '=' ? copied : marker.start());
      other.append(text, copied, state == '<' ? copied : marker.start());
      state = text.charAt(marker.start());
    }
    String rest = text.substring(copied);
    return copied == 0
        ? List.of()
        : List.of((one + rest).getBytes(ISO_8859_1), (other + rest).getBytes(ISO_8859_1));
  }
}
