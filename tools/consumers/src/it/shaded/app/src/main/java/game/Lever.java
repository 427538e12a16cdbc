package game;

import dev.scenelink.annotations.CrossSceneReference;
import library.Door;
import library.Switch;

class Lever extends Switch {
  @CrossSceneReference Door trapdoor;
}
