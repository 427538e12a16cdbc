package dev.scenelink.canonicalizer.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;

/** Checks text without making a string of it. */
public final class Utf8 {
  private Utf8() {}

  /**
   * Whether the bytes that {@link String#getBytes} gave hold all of a text. It writes a question
   * mark for half a surrogate pair, and counting those is much quicker than asking an encoder.
   */
  public static boolean isWhole(String text, byte[] bytes) {
    int inText = -1;
    int end = bytes.length;
    for (int p = Bytes.find(bytes, 0, end, '?'); p < end; p = Bytes.find(bytes, p + 1, end, '?')) {
      inText = text.indexOf('?', inText + 1);
      if (inText < 0) {
        return false;
      }
    }
    return true;
  }

  static void refuseInvalid(byte[] text, int from, int to) {
    int p = Bytes.skipAscii(text, from, to);
    if (p >= to) {
      return;
    }
    CharsetDecoder decoder = UTF_8.newDecoder();
    ByteBuffer in = ByteBuffer.wrap(text, 0, to);
    CharBuffer discarded = CharBuffer.allocate(128);
    for (; p < to; p = Bytes.skipAscii(text, in.position(), to)) {
      if (decoder.decode(in.position(p), discarded.clear(), true).isError()) {
        throw Refusals.at(text, in.position(), "invalid UTF-8; save the file as UTF-8");
      }
    }
  }
}
