package game.devices;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.SceneComponent;

@SceneComponent("door")
public class Gate {
  public String name;
  @CrossSceneReference public Handle opener;
}
