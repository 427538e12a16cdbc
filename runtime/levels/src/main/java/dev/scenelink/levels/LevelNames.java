package dev.scenelink.levels;

import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.runtime.SceneInstance;
import org.jspecify.annotations.Nullable;

/** Finds the level, and its instance, that the game means by an id or a name. */
final class LevelNames {
  private final LevelsInPlay inPlay;

  LevelNames(LevelsInPlay inPlay) {
    this.inPlay = inPlay;
  }

  LevelId require(String idOrName) {
    LevelId id = find(idOrName);
    int at = idOrName.lastIndexOf('@');
    LevelInfo level = id == null && at >= 0 ? inPlay.project.find(idOrName.substring(0, at)) : null;
    if (level != null) {
      throw new LevelException(
          level.file(),
          0,
          "No instance called \""
              + idOrName.substring(at + 1)
              + "\" has the level \""
              + level.name()
              + "\". Name both in a call to Levels.instance first.");
    }
    return id != null ? id : new LevelId(inPlay.project.require(idOrName), null);
  }

  /** An id may end in an instance's name, as in {@code dungeon.tmx@red}. */
  @Nullable LevelId find(String idOrName) {
    LevelInfo level = inPlay.project.find(idOrName);
    int at = idOrName.lastIndexOf('@');
    if (level != null || at < 0) {
      return level == null ? null : new LevelId(level, null);
    }
    level = inPlay.project.find(idOrName.substring(0, at));
    SceneInstance instance = instanceCalled(idOrName.substring(at));
    return level != null && instance != null && instance.contains(level.id())
        ? new LevelId(level, instance)
        : null;
  }

  /** One that was made elsewhere is known while one of its levels is loaded. */
  private @Nullable SceneInstance instanceCalled(String atAndName) {
    SceneInstance named = inPlay.scenes.play().instance(atAndName.substring(1));
    if (named != null) {
      return named;
    }
    for (Level level : inPlay.loaded()) {
      if (level.id.instance != null && level.id.instance.sceneId("").equals(atAndName)) {
        return level.id.instance;
      }
    }
    return null;
  }
}
