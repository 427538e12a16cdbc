package game.hub;

import dev.scenelink.annotations.CrossSceneReference;

public class Lever {
  @CrossSceneReference public Object door;
}
