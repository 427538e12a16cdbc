package dev.scenelink.samples.gdx;

import dev.scenelink.annotations.LevelType;
import dev.scenelink.levels.model.LevelObject;

/** Where the player starts or arrives. */
@LevelType
final class Pad extends Thing {
  Pad(LevelObject object) {
    super(object);
  }
}
