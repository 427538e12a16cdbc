package dev.scenelink.runtime;

/**
 * Which place wants a target from which scene. The rows of a scene repeat a few of these many
 * times, so they share them, and each is bound once.
 */
final class Wiring {
  final Class<?> holderClass;
  final Need need;

  /** The key as it was saved, until a {@link Binder} puts the {@link Place} here. */
  private Object keyOrPlace;

  Wiring(Class<?> holderClass, Object keyOrPlace, Need need) {
    this.holderClass = holderClass;
    this.keyOrPlace = keyOrPlace;
    this.need = need;
  }

  Place place() {
    return (Place) keyOrPlace;
  }

  String key() {
    return keyOrPlace instanceof String ? (String) keyOrPlace : place().key();
  }

  boolean isBound() {
    return !(keyOrPlace instanceof String);
  }

  void bind(Place place) {
    keyOrPlace = place;
  }
}
