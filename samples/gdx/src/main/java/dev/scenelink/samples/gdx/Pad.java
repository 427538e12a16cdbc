package dev.scenelink.samples.gdx;

import dev.scenelink.levels.model.LevelObject;

/** Where the player starts or arrives. */
final class Pad extends Thing {
  Pad(LevelObject object) {
    super(object);
  }
}
