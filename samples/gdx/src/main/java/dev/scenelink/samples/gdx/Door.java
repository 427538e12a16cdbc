package dev.scenelink.samples.gdx;

import dev.scenelink.annotations.LevelType;
import dev.scenelink.annotations.Saved;
import dev.scenelink.levels.model.LevelObject;

/** Blocks the way until a lever opens it. */
@LevelType
final class Door extends Thing {
  @Saved boolean open;

  Door(LevelObject object) {
    super(object);
  }
}
