package dev.scenelink.runtime;

import org.jspecify.annotations.Nullable;

/** Counts one resolver's links into one scene, so that nobody has to scan them. */
final class Need {
  final LinkTable table;
  final SceneKey scene;
  int links;
  int waiting;

  /** The scene's targets, while both it and the resolver are registered. */
  @Nullable TargetTable targets;

  Need(LinkTable table, SceneKey scene) {
    this.table = table;
    this.scene = scene;
  }
}
