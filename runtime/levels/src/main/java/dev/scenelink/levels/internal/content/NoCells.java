package dev.scenelink.levels.internal.content;

import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelGrid;
import dev.scenelink.levels.model.LevelInfo;

/** Stands for the cells of a level that is not LDtk's. */
final class NoCells implements Cells {
  private final LevelInfo level;

  NoCells(LevelInfo level) {
    this.level = level;
  }

  @Override
  public LevelGrid grid(String layer) {
    throw refusal("IntGrid layer \"" + layer + "\"");
  }

  @Override
  public Painting painting() {
    throw refusal("tiles that SceneLink reads");
  }

  private LevelException refusal(String what) {
    return new LevelException(
        level.file(),
        0,
        "This is no LDtk level, so it has no "
            + what
            + ". Read a Tiled map's tiles with your engine's loader.");
  }
}
