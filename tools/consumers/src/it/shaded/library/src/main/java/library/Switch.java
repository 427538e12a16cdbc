package library;

import dev.scenelink.annotations.CrossSceneReference;

public class Switch {
  @CrossSceneReference Door door;

  public Door door() {
    return door;
  }
}
