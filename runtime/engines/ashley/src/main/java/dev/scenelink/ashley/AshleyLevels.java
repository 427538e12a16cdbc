package dev.scenelink.ashley;

import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;

/**
 * Loads the levels that a designer has drawn as scenes of Ashley entities. It needs {@code
 * scenelink-levels} on the class path.
 */
public final class AshleyLevels {
  private AshleyLevels() {}

  /**
   * Levels whose spawners each return an {@code Entity}, and leave it to the level to add that to
   * the engine. The entity's components hold its links and are its parts. {@code
   * level.scene(AshleyScene.class)} is an ordinary scene of the system.
   */
  public static Levels of(SceneLinkSystem system, LevelProject project) {
    return new Levels(
        project,
        system.manager,
        (level, moved) -> new SpawnedLevel(system, level.info().id(), moved));
  }
}
