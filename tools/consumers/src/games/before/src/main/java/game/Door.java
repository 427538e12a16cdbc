package game;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.SceneComponent;

@SceneComponent("door")
public class Door {
  public enum State {
    SHUT,
    AJAR
  }

  public String name;
  public State state = State.SHUT;
  public int hitPoints;
  @CrossSceneReference public Lever opener;
}
