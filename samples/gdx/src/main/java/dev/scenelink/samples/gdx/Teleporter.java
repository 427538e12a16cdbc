package dev.scenelink.samples.gdx;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.LevelType;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.runtime.Link;

/** Takes the player to a pad, whose map it loads. */
@LevelType
final class Teleporter extends Thing {
  @CrossSceneReference Link<Pad> destination = new Link<>();

  Teleporter(LevelObject object) {
    super(object);
  }
}
