package dev.scenelink.samples.gdx;

import dev.scenelink.annotations.LevelType;
import dev.scenelink.levels.model.LevelObject;

/** Is destroyed when the player takes it, and stays gone. */
@LevelType
final class Gem extends Thing {
  Gem(LevelObject object) {
    super(object);
  }
}
