package dev.scenelink.runtime.internal.table;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.internal.place.Place;
import org.jspecify.annotations.Nullable;

/**
 * What the links of many rows have in common: the holder's class, the place, and the target's
 * scene. Such rows share one of these, so their place is looked up only once.
 */
public final class RowKind {
  final Class<?> holderClass;
  public final WantedScene wanted;

  /** The key as it was saved, or empty. Once there is a place, that knows better. */
  final String savedKey;

  /** For {@link RowKinds}: how many rows have this kind, and then where the next of them goes. */
  int cursor;

  private @Nullable Place place;

  RowKind(Class<?> holderClass, String savedKey, WantedScene wanted) {
    this.holderClass = holderClass;
    this.savedKey = savedKey;
    this.wanted = wanted;
  }

  RowKind(Class<?> holderClass, Place place, WantedScene wanted) {
    this(holderClass, "", wanted);
    this.place = place;
  }

  public Place place() {
    return requireNonNull(place);
  }

  String key() {
    return place == null ? savedKey : place.key();
  }

  public boolean isBound() {
    return place != null;
  }

  public void bind(Place place) {
    this.place = place;
  }
}
