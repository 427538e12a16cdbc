package dev.scenelink.runtime.generated;

/**
 * Fetches an enum's constants when they are first needed. A game's enum may load assets as it is
 * initialized, which it cannot do before the game has started.
 */
public interface EnumValues {
  /** The enum's {@code values()}. */
  Enum<?>[] get();
}
