package game.devices;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.Formerly;
import dev.scenelink.annotations.SceneComponent;

@SceneComponent("door")
public class Gate {
  public enum State {
    SHUT,
    @Formerly("AJAR")
    OPEN
  }

  public String name;
  public State state = State.SHUT;

  @Formerly("hitPoints")
  private int health;

  @CrossSceneReference public Handle opener;

  public int getHealth() {
    return health;
  }

  public void setHealth(int health) {
    this.health = health;
  }

  /** Loading must not call this one. */
  public void setHealth(Number share) {
    health = share.intValue() * 100;
  }
}
