package game;

import dev.scenelink.annotations.CrossSceneReference;

class Switch {
  @CrossSceneReference(formerly = "gate")
  Door door;
}
