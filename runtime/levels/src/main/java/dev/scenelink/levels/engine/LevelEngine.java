package dev.scenelink.levels.engine;

import dev.scenelink.levels.model.LevelContent;

/**
 * Puts levels into an engine's own scenes. The adapters for Ashley, artemis and jMonkeyEngine each
 * have one, and a game with plain objects needs none.
 */
public interface LevelEngine {
  /**
   * Makes a scene for a level, with the level's id and none of the game's objects. In a background
   * load this is called on another thread, and the result may be dropped. The scene should not keep
   * the content, which is large.
   *
   * @param moved what answers {@code ProgressEngine.fetch} for this scene
   */
  LevelScene create(LevelContent level, MovedObjects moved);
}
