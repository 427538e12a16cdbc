package dev.scenelink.levels.internal.gltf;

import dev.scenelink.levels.internal.text.Json;
import org.jspecify.annotations.Nullable;

/** One of a file's nodes, with its place in the tree. */
final class Node {
  final int index;
  final Json json;
  final String name;
  @Nullable Node parent;

  /** Its transform within the scene, or null if it is in no scene. */
  double @Nullable [] transform;

  boolean isShown;
  boolean isBone;

  Node(int index, Json json) {
    this.index = index;
    this.json = json;
    this.name = json.text("name", "");
  }

  /** Whether it is one of the level's objects. */
  boolean isObject() {
    return isShown && !isBone;
  }

  /** A custom property, or null. */
  @Nullable Object extra(String key) {
    Object extras = json.get("extras");
    return extras instanceof Json ? ((Json) extras).get(key) : null;
  }
}
