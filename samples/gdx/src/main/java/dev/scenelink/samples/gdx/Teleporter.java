package dev.scenelink.samples.gdx;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.levels.model.LevelObject;
import org.jspecify.annotations.Nullable;

/** Takes the player to a pad, whose map it loads. */
final class Teleporter extends Thing {
  @CrossSceneReference @Nullable Pad destination;

  Teleporter(LevelObject object) {
    super(object);
  }
}
