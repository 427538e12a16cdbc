package dev.scenelink.processor.internal.rules;

import dev.scenelink.annotations.LevelProperty;
import dev.scenelink.annotations.Saved;

/** What a codec's fields are read from. It decides which types they may have. */
enum Purpose {
  /** A scene file, where a field may refer to another object of its scene. */
  SCENE,
  /** The progress. */
  PROGRESS,
  /** The properties that a designer gave an object. */
  LEVEL;

  /** How the author can have a member left out, as the end of a sentence. */
  String wayOut(SavedMember saved) {
    if (this == PROGRESS && saved.member().has(Saved.class)) {
      return "remove @Saved";
    }
    return this == LEVEL && saved.member().has(LevelProperty.class)
        ? "remove @LevelProperty"
        : "make " + saved.name() + " transient (Kotlin: @Transient)";
  }
}
