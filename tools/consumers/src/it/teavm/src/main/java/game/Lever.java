package game;

import dev.scenelink.annotations.CrossSceneReference;
import java.util.List;

class Lever {
  @CrossSceneReference Door door;
  @CrossSceneReference Door[] row;
  @CrossSceneReference List<Door> list;
}
