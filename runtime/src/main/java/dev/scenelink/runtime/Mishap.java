package dev.scenelink.runtime;

import org.jspecify.annotations.Nullable;

/** What went wrong the last time that a link's place was written. */
final class Mishap {
  final @Nullable Defect defect;

  /**
   * What the place was left holding, such as the old target or a setter's stand-in for null. It is
   * not game code's choice, so it does not end the link.
   */
  final @Nullable Object residue;

  Mishap(@Nullable Defect defect, @Nullable Object residue) {
    this.defect = defect;
    this.residue = residue;
  }
}
