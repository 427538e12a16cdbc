package game.devices;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.SceneComponent;

@SceneComponent("lever")
public class Handle {
  @CrossSceneReference public Gate door;

  @CrossSceneReference(formerly = "hatch")
  public Gate exit;
}
