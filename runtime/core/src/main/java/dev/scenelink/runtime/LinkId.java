package dev.scenelink.runtime;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.internal.table.IdBits;
import java.security.SecureRandom;
import org.jspecify.annotations.Nullable;

/** The 128-bit identity of a link's target. Its text form is 32 hexadecimal digits. */
public final class LinkId implements Comparable<LinkId> {
  private static final String DIGITS = "0123456789abcdef";

  private final long high;
  private final long low;

  private LinkId(long high, long low) {
    this.high = high;
    this.low = low;
  }

  /** The ID with these bits, such as those of an engine's own GUID. */
  public static LinkId of(long high, long low) {
    return new LinkId(high, low);
  }

  /** A new ID that no other object has. */
  public static LinkId random() {
    return new LinkId(Entropy.SOURCE.nextLong(), Entropy.SOURCE.nextLong());
  }

  /**
   * Reads 32 hexadecimal digits, in either case.
   *
   * @throws IllegalArgumentException if the text is anything else
   */
  public static LinkId parse(String text) {
    if (text.length() != 32) {
      throw notAnId(text);
    }
    return new LinkId(parseHalf(text, 0), parseHalf(text, 16));
  }

  /**
   * The ID with the bits of a UUID, written as 8-4-4-4-12 hexadecimal digits in either case.
   *
   * @throws IllegalArgumentException if the text is anything else
   */
  public static LinkId fromUuid(String text) {
    boolean shaped = text.length() == 36;
    for (int i = 0; shaped && i < text.length(); i++) {
      char c = text.charAt(i);
      boolean dash = i == 8 || i == 13 || i == 18 || i == 23;
      shaped = dash ? c == '-' : c < 0x80 && Character.digit(c, 16) >= 0;
    }
    if (!shaped) {
      throw new IllegalArgumentException(
          "\"" + text + "\" is not a UUID. A UUID is 8-4-4-4-12 hexadecimal digits.");
    }
    return parse(text.replace("-", ""));
  }

  /** The ID that follows from a scene's id and a name in it. It is the same in every release. */
  public static LinkId derive(String scene, String name) {
    return IdBits.derive(requireNonNull(scene, "scene"), requireNonNull(name, "name"), 0);
  }

  /** The first 64 bits. */
  public long high() {
    return high;
  }

  /** The last 64 bits. */
  public long low() {
    return low;
  }

  private static long parseHalf(String text, int start) {
    long bits = 0;
    for (int i = start; i < start + 16; i++) {
      char c = text.charAt(i);
      int digit = c < 0x80 ? Character.digit(c, 16) : -1;
      if (digit < 0) {
        throw notAnId(text);
      }
      bits = (bits << 4) | digit;
    }
    return bits;
  }

  private static IllegalArgumentException notAnId(String text) {
    return new IllegalArgumentException(
        "\"" + text + "\" is not a link ID. An ID is 32 hexadecimal digits.");
  }

  /** Orders IDs as their text forms are ordered. */
  @Override
  public int compareTo(LinkId other) {
    return high != other.high
        ? Long.compare(high ^ Long.MIN_VALUE, other.high ^ Long.MIN_VALUE)
        : Long.compare(low ^ Long.MIN_VALUE, other.low ^ Long.MIN_VALUE);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LinkId && ((LinkId) other).high == high && ((LinkId) other).low == low;
  }

  @Override
  public int hashCode() {
    return IdBits.hash(high, low);
  }

  @Override
  public String toString() {
    char[] text = new char[32];
    for (int i = 0; i < 16; i++) {
      text[i] = DIGITS.charAt((int) (high >>> (60 - 4 * i)) & 15);
      text[16 + i] = DIGITS.charAt((int) (low >>> (60 - 4 * i)) & 15);
    }
    return new String(text);
  }

  /** Seeded on first use, so a game that only loads scenes never pays for it. */
  private static final class Entropy {
    static final SecureRandom SOURCE = new SecureRandom();
  }
}
