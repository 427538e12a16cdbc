package game;

import dev.scenelink.annotations.CrossSceneReference;

class Lever {
  @CrossSceneReference AutoValue_Door door;
}
