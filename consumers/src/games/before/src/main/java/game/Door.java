package game;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.SceneComponent;

@SceneComponent("door")
public class Door {
  public String name;
  @CrossSceneReference public Lever opener;
}
