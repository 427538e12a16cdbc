package dev.scenelink.benchmarks.loading;

import dev.scenelink.annotations.CrossSceneReference;
import org.jspecify.annotations.Nullable;

/** What both roads make of each object of a map. */
final class Thing {
  final float x;
  final float y;

  /** The real maps call their one kind of link this. */
  @CrossSceneReference @Nullable Thing path;

  Thing(float x, float y) {
    this.x = x;
    this.y = y;
  }
}
