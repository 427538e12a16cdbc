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
}
