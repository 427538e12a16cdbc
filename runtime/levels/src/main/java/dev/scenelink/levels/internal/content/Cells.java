package dev.scenelink.levels.internal.content;

import dev.scenelink.levels.model.LevelGrid;

/**
 * What a level has in cells. It is most of the file, and so is read only when it is asked for. This
 * holds none of the level's objects, so a level in play can keep it. Any thread may call.
 */
public interface Cells {
  /** See {@link Content#grid}. */
  LevelGrid grid(String layer);

  /** The level's background and tiles. */
  Painting painting();
}
