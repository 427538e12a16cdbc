package dev.scenelink.levels.internal.play;

import dev.scenelink.levels.model.LevelObject;
import java.util.List;

/** What a scene has for one of the editor's objects. */
public final class Spawned {
  final LevelObject drawn;

  /** The object and then its parts, or nothing if it was left out. */
  final List<?> parts;

  /** Whether the game asked for it, and so should take its references. */
  final boolean hasSpawner;

  Spawned(LevelObject drawn, List<?> parts, boolean hasSpawner) {
    this.drawn = drawn;
    this.parts = parts;
    this.hasSpawner = hasSpawner;
  }
}
