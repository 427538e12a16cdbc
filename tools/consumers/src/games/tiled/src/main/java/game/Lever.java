package game;

import dev.scenelink.annotations.CrossSceneReference;

class Lever {
  @CrossSceneReference Door door;
}
