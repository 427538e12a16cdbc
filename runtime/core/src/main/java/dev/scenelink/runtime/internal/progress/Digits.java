package dev.scenelink.runtime.internal.progress;

import dev.scenelink.runtime.LinkId;
import java.util.Arrays;

/** Writes 64 bits as eleven of the digits that Base64 has for URLs. */
final class Digits {
  static final int LENGTH = 11;

  private static final String ALPHABET =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

  private static final byte[] VALUES = new byte[128];

  static {
    Arrays.fill(VALUES, (byte) -1);
    for (int i = 0; i < ALPHABET.length(); i++) {
      VALUES[ALPHABET.charAt(i)] = (byte) i;
    }
  }

  private Digits() {}

  static StringBuilder append(StringBuilder text, long bits) {
    for (int shift = 60; shift >= 0; shift -= 6) {
      text.append(ALPHABET.charAt((int) (bits >>> shift) & 63));
    }
    return text;
  }

  static StringBuilder append(StringBuilder text, LinkId id) {
    return append(append(text, id.high()), id.low());
  }

  /** Reads the digits from {@code start} to {@code end}, which must be exactly enough. */
  static long read(String text, int start, int end) {
    long bits = 0;
    boolean valid = end - start == LENGTH;
    for (int i = start; valid && i < end; i++) {
      char c = text.charAt(i);
      int value = c < VALUES.length ? VALUES[c] : -1;
      valid = value >= 0 && (i > start || value < 16);
      bits = bits << 6 | (value & 63);
    }
    if (!valid) {
      throw new IllegalArgumentException("An ID or a mark has a wrong digit, or a wrong length.");
    }
    return bits;
  }

  static LinkId readId(String text, int start, int end) {
    int middle = Math.min(start + LENGTH, end);
    return LinkId.of(read(text, start, middle), read(text, middle, end));
  }
}
