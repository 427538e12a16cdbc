package dev.scenelink.levels;

import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.runtime.SceneInstance;
import org.jspecify.annotations.Nullable;

/** Says which level is meant: its file's, shared or in an instance. */
final class LevelId {
  final LevelInfo info;
  final @Nullable SceneInstance instance;

  /** As addresses have it. */
  final String text;

  LevelId(LevelInfo info, @Nullable SceneInstance instance) {
    this.info = info;
    this.instance = instance;
    this.text = instance == null ? info.id() : instance.sceneId(info.id());
  }

  /** Whether a scene's id is a level's file or iid, as opposed to one that a program chose. */
  static boolean looksLikeOne(String id) {
    return id.matches(
        "(?is)(.*\\.(tmx|tmj|json|glb|gltf)|[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12})(@.*)?");
  }
}
