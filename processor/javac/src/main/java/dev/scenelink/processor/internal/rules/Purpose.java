package dev.scenelink.processor.internal.rules;

import dev.scenelink.annotations.Saved;

/** What a codec's fields are read from. It decides which types they may have. */
enum Purpose {
  /** A scene file, where a field may refer to another object of its scene. */
  SCENE,
  /** The progress. */
  PROGRESS;

  /** How the author can have a member left out, as the end of a sentence. */
  String wayOut(SavedMember saved) {
    return this == PROGRESS && saved.member().has(Saved.class)
        ? "remove @Saved"
        : "make " + saved.name() + " transient (Kotlin: @Transient)";
  }
}
