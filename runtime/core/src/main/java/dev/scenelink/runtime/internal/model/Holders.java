package dev.scenelink.runtime.internal.model;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.internal.place.HolderClass;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.table.Lookahead;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The members of a scene that have link fields or a proxy. What a reading of their fields needs is
 * in arrays, so that it touches the game's objects and nothing else.
 */
public final class Holders extends Roster {
  private static final int ALL = -1;

  /** The {@linkplain Place#kind kinds} of the fields that any of them has had. */
  public long kinds;

  private @Nullable Object[] objects = {};
  private @Nullable HolderClass[] types = {};

  /** For each holder, the {@linkplain Place#bit bits} of the fields that surely have a row. */
  private int[] withRows = {};

  Holders() {}

  /** Whether a position has a holder with a field that may have no row. */
  public boolean mayLackRow(int position) {
    return withRows[position] != ALL;
  }

  /** Whether a field of the holder at a position may have no row. */
  public boolean mayLackRow(int position, Place field) {
    return (withRows[position] & field.bit()) == 0;
  }

  /** Brings the holders from a position on into the cache. */
  public void lookAhead(Lookahead lookahead, int position) {
    lookahead.read(objects, position);
  }

  public Object object(int position) {
    return requireNonNull(objects[position]);
  }

  public HolderClass type(int position) {
    return requireNonNull(types[position]);
  }

  /** Notes whether one of them has a row for a place. */
  void setHasRow(Node holder, Place place, boolean hasRow) {
    if (place.bit() != 0) {
      int others = withRows[holder.holderPosition] & ~place.bit();
      withRows[holder.holderPosition] = hasRow ? others | place.bit() : others;
    }
  }

  @Override
  void move(Node node, int position) {
    int bits = withRows[node.holderPosition];
    super.move(node, position);
    withRows[position] = bits;
  }

  @Override
  void put(Node node, int position) {
    node.holderPosition = position;
    objects[position] = node.object;
    types[position] = node.type;
    withRows[position] = node.type.unusedBits;
    kinds |= node.type.holds;
  }

  @Override
  int take(Node node) {
    objects[node.holderPosition] = null;
    withRows[node.holderPosition] = ALL;
    return node.holderPosition;
  }

  @Override
  void resize(int capacity) {
    super.resize(capacity);
    objects = Arrays.copyOf(objects, capacity);
    types = Arrays.copyOf(types, capacity);
    withRows = Arrays.copyOf(withRows, capacity);
  }
}
