package dev.scenelink.samples.gdx;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.LevelType;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.runtime.Link;

/** Opens a door, which is usually in another map. */
@LevelType
final class Lever extends Thing {
  @CrossSceneReference Link<Door> door = new Link<>();

  Lever(LevelObject object) {
    super(object);
  }
}
