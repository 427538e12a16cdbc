package dev.scenelink.ashley;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Entity;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.Pool.Poolable;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.contract.Tripwire;
import java.util.ArrayList;
import java.util.List;

/** The components of the tests' game. Pools need them public. */
public final class Components {
  private Components() {}

  @SceneComponent("door")
  public static class Door implements Component, Poolable {
    boolean open;

    @Override
    public void reset() {
      open = false;
    }
  }

  @SceneComponent("portcullis")
  public static final class Portcullis extends Door {}

  /** Has optional links to components, and a setter that a test can make throw. */
  @SceneComponent("missile")
  public static final class Missile implements Component {
    @CrossSceneReference(optional = true)
    private Door door;

    @CrossSceneReference(optional = true)
    List<Door> doors = new ArrayList<>();

    Door plain;

    Door getDoor() {
      return door;
    }

    void setDoor(Door door) {
      Tripwire.touch();
      this.door = door;
    }
  }

  /** Like a {@link Missile}, with links to entities. */
  @SceneComponent("entity-missile")
  public static final class EntityMissile implements Component {
    @CrossSceneReference(optional = true)
    private Entity door;

    @CrossSceneReference(optional = true)
    List<Entity> doors = new ArrayList<>();

    Entity plain;

    Entity getDoor() {
      return door;
    }

    void setDoor(Entity door) {
      Tripwire.touch();
      this.door = door;
    }
  }

  /** Links to components, and is reset by a pool. */
  @SceneComponent("lever")
  public static final class Lever implements Component, Poolable {
    @CrossSceneReference Door door;
    @CrossSceneReference List<Door> doors = new ArrayList<>();
    Door plain;

    @Override
    public void reset() {
      door = null;
      doors.clear();
      plain = null;
    }
  }

  /** Links to entities, and is recycled without a reset. */
  @SceneComponent("entity-lever")
  public static final class EntityLever implements Component {
    @CrossSceneReference Entity door;
    @CrossSceneReference List<Entity> doors = new ArrayList<>();
    Entity plain;
  }

  @SceneComponent("look")
  public static final class Look implements Component {
    final Vector2 size = new Vector2();
    Vector3 position;
    final Color tint = new Color(Color.WHITE);
    List<Vector2> outline = new ArrayList<>();
  }

  /** Knows the name of the entity that it should lead to. */
  @SceneComponent("aim")
  public static final class Aim implements Component, Poolable {
    @CrossSceneReference Entity target;
    String meant = "";

    @Override
    public void reset() {
      target = null;
      meant = "";
    }
  }

  /** Cannot be saved. */
  public static final class Sprite implements Component {
    @CrossSceneReference Entity follows;
  }
}
