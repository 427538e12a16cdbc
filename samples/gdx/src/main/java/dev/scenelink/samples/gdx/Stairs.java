package dev.scenelink.samples.gdx;

import dev.scenelink.annotations.LevelType;
import dev.scenelink.levels.model.LevelObject;

/** Lead from the keep to the cave, or back. No link can, since each editor has its own project. */
@LevelType
final class Stairs extends Thing {
  Stairs(LevelObject object) {
    super(object);
  }
}
