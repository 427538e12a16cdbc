package dev.scenelink.runtime;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * Which place wants a target from which scene. The rows of a scene repeat a few of these many
 * times, so they share them, and each is bound once.
 */
final class Wiring {
  final Class<?> holderClass;
  final Need need;

  /** The key as it was saved, or empty. Once there is a place, that knows better. */
  final String savedKey;

  /** For {@link Wirings}: how many rows have this wiring, and then where the next of them goes. */
  int cursor;

  private @Nullable Place place;

  Wiring(Class<?> holderClass, String savedKey, Need need) {
    this.holderClass = holderClass;
    this.savedKey = savedKey;
    this.need = need;
  }

  Wiring(Class<?> holderClass, Place place, Need need) {
    this(holderClass, "", need);
    this.place = place;
  }

  Place place() {
    return requireNonNull(place);
  }

  String key() {
    return place == null ? savedKey : place.key();
  }

  boolean isBound() {
    return place != null;
  }

  void bind(Place place) {
    this.place = place;
  }
}
