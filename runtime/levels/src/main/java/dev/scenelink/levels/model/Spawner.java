package dev.scenelink.levels.model;

import org.jspecify.annotations.Nullable;

/** Makes the game's object for one that a designer has drawn. It runs on the manager's thread. */
@FunctionalInterface
public interface Spawner {
  /**
   * Returns the new object, or null to leave this one out. To make several, return a {@code List}:
   * its first element is the object, and the others are its parts. Each may hold links, and a link
   * to the object gets the first element if that fits, and otherwise the one part that does.
   */
  @Nullable Object spawn(LevelObject object);
}
