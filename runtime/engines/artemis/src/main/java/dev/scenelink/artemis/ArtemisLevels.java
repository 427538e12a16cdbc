package dev.scenelink.artemis;

import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;

/**
 * Loads LDtk, Tiled and glTF levels as scenes of a {@link SceneLinkSystem}. It needs {@code
 * scenelink-levels}.
 *
 * <p>A spawner creates an entity, and returns it or its id; or it returns components, which get a
 * new entity. Its components hold the links, and are its parts: a field of a component's class gets
 * that component of the entity that the designer pointed at. {@code
 * Level.scene(ArtemisScene.class)} is a level's scene.
 */
public final class ArtemisLevels {
  private ArtemisLevels() {}

  /** The levels of a project, in the world that the system has been added to. */
  public static Levels of(SceneLinkSystem system, LevelProject project) {
    return new Levels(project, system.engine().links, new EntityLevel(system.engine()));
  }
}
