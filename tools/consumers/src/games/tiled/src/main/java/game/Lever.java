package game;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.LevelType;

@LevelType
class Lever {
  @CrossSceneReference Door door;
}
