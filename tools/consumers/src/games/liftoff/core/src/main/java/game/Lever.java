package game;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.SceneComponent;

@SceneComponent("lever")
public class Lever {
  @CrossSceneReference public Door door;
}
