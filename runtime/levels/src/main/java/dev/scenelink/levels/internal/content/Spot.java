package dev.scenelink.levels.internal.content;

import dev.scenelink.runtime.LinkId;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * A level, or a point of it, as a warp gives it. No file lists the spots of a level, so a spot's ID
 * spells it. Saves hold these IDs, so their form must never change.
 */
public final class Spot {
  /** IDs hold the ordinals. */
  private enum Kind {
    LEVEL,
    ANYWHERE,
    CELL,
    PIXEL
  }

  /** The level itself, as opposed to a place in it. */
  public static final Spot LEVEL = new Spot(Kind.LEVEL, 0, 0);

  /** The place of a warp that names only a map. */
  public static final Spot ANYWHERE = new Spot(Kind.ANYWHERE, 0, 0);

  /** An ID has these 22 bits, two for the kind, a hash of the level's id, and then x and y. */
  private static final long MARK = 0x27ace5;

  private static final int HASH_BITS = 40;

  public final float x;
  public final float y;
  private final Kind kind;

  private Spot(Kind kind, float x, float y) {
    this.kind = kind;
    this.x = x + 0f; // That makes -0 the same as 0.
    this.y = y + 0f;
  }

  public static Spot at(float x, float y, boolean inPixels) {
    return new Spot(inPixels ? Kind.PIXEL : Kind.CELL, x, y);
  }

  /** The spot that an ID spells, whatever its level was called then, or null if it is no spot's. */
  public static @Nullable Spot of(LinkId id) {
    if (id.high() >>> (HASH_BITS + 2) != MARK) {
      return null;
    }
    long bits = id.low() ^ id.high();
    return new Spot(
        Kind.values()[(int) (id.high() >>> HASH_BITS) & 3],
        Float.intBitsToFloat((int) (bits >>> 32)),
        Float.intBitsToFloat((int) bits));
  }

  @SuppressWarnings("EnumOrdinal") // The order of the kinds is part of the format.
  public LinkId idIn(String level) {
    long hash = LinkId.derive(level, "").high() >>> (64 - HASH_BITS);
    long high = (MARK << 2 | kind.ordinal()) << HASH_BITS | hash;
    long bits = (long) Float.floatToIntBits(x) << 32 | (Float.floatToIntBits(y) & 0xffffffffL);
    return LinkId.of(high, bits ^ high);
  }

  public boolean isLevel() {
    return kind == Kind.LEVEL;
  }

  public boolean isPoint() {
    return kind == Kind.CELL || kind == Kind.PIXEL;
  }

  public boolean isInPixels() {
    return kind == Kind.PIXEL;
  }

  /** As in {@code cell 5, 6}. It is empty for a whole level. */
  @Override
  public String toString() {
    return isPoint() ? (isInPixels() ? "pixel " : "cell ") + plain(x) + ", " + plain(y) : "";
  }

  static String plain(float number) {
    return Float.isNaN(number) || Float.isInfinite(number)
        ? Float.toString(number)
        : new BigDecimal(Float.toString(number)).stripTrailingZeros().toPlainString();
  }
}
