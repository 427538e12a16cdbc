package dev.scenelink.samples.gdx;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.levels.model.LevelObject;
import org.jspecify.annotations.Nullable;

/** Opens a door, which is usually in another map. */
final class Lever extends Thing {
  @CrossSceneReference @Nullable Door door;

  Lever(LevelObject object) {
    super(object);
  }
}
