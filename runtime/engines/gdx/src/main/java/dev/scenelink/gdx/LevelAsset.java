package dev.scenelink.gdx;

import com.badlogic.gdx.utils.Disposable;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.Levels;

/** A level that an {@code AssetManager} has loaded, and unloads with the asset. */
public final class LevelAsset implements Disposable {
  private final Levels levels;
  private Level level;

  LevelAsset(Levels levels, Level level) {
    this.levels = levels;
    this.level = level;
  }

  /** The level, or the one that took its place when it was reloaded. */
  public Level level() {
    Level current = level.isLoaded() ? level : levels.get(level.id());
    if (current != null) {
      level = current;
    }
    return level;
  }

  @Override
  public void dispose() {
    levels.unload(level());
  }
}
