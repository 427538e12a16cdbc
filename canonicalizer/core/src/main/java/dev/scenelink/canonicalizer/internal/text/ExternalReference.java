package dev.scenelink.canonicalizer.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;

/** A mapping {@code {fileID: N, guid: G}}, and where its two values stand in the text. */
public record ExternalReference(long fileId, int idStart, int idEnd, int guidStart, int guidEnd) {
  public static final ExternalReference ABSENT = new ExternalReference(0, 0, 0, 0, 0);

  private static final byte[] FILE_ID = Bytes.ascii("fileID:");
  private static final byte[] GUID = Bytes.ascii("guid:");

  /** Reads the value at an offset. Anything but a mapping with a GUID gives {@link #ABSENT}. */
  public static ExternalReference read(byte[] text, int offset) {
    int p = FlowScanner.skipWhite(text, offset);
    if (Bytes.at(text, p) != '{') {
      return ABSENT;
    }
    int idStart = 0;
    int idEnd = 0;
    int guidStart = 0;
    int guidEnd = 0;
    do {
      int key = FlowScanner.skipWhite(text, p + 1);
      int value = FlowScanner.skipWhite(text, wordEnd(text, key));
      int valueEnd = wordEnd(text, value);
      if (Bytes.startsWith(text, key, FILE_ID) && Decimal.end(text, value) == valueEnd) {
        idStart = value;
        idEnd = valueEnd;
      } else if (Bytes.startsWith(text, key, GUID)) {
        guidStart = value;
        guidEnd = valueEnd;
      }
      p = FlowScanner.skipWhite(text, valueEnd);
    } while (Bytes.at(text, p) == ',');
    return guidStart == guidEnd
        ? ABSENT
        : new ExternalReference(
            Decimal.parse(text, idStart, idEnd), idStart, idEnd, guidStart, guidEnd);
  }

  public String guid(byte[] text) {
    return new String(text, guidStart, guidEnd - guidStart, UTF_8).toLowerCase(Locale.ROOT);
  }

  private static int wordEnd(byte[] text, int from) {
    int p = from;
    while (p < text.length && text[p] > ',' && text[p] < '{') {
      if (text[p++] == ':') {
        break;
      }
    }
    return p;
  }
}
