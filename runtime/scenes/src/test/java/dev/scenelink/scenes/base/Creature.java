package dev.scenelink.scenes.base;

import com.badlogic.gdx.math.Vector2;

/** A superclass whose fields a codec in another package cannot reach by itself. */
public abstract class Creature<T> {
  protected int health = 100;
  protected T prey;
  final Vector2 home = new Vector2();
  private boolean asleep;

  public boolean isAsleep() {
    return asleep;
  }

  public void setAsleep(boolean asleep) {
    this.asleep = asleep;
  }

  public Vector2 lair() {
    return home;
  }
}
