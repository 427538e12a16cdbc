package dev.scenelink.samples.gdx;

import dev.scenelink.levels.model.LevelObject;

/** Blocks the way until a lever opens it. */
final class Door extends Thing {
  boolean open;

  Door(LevelObject object) {
    super(object);
  }
}
