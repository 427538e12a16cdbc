package dev.scenelink.artemis;

import com.artemis.Component;
import com.artemis.Entity;
import com.artemis.PooledComponent;
import com.artemis.annotations.DelayedComponentRemoval;
import com.artemis.annotations.EntityId;
import com.artemis.annotations.Transient;
import com.artemis.utils.Bag;
import com.artemis.utils.IntBag;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.contract.Tripwire;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The components of the tests' game. Artemis needs them public. */
public final class Components {
  private Components() {}

  /** What a link to an entity may want of it. */
  public interface Opening {}

  public static final class Hatch extends Component implements Opening {}

  public static final class Door extends Component implements Opening {
    public String label = "";
    public int width;
  }

  public static final class EntityLever extends Component {
    @CrossSceneReference public Entity door;
    @CrossSceneReference public List<Entity> doors = new ArrayList<>();
    public Entity plain;
  }

  public static final class IntLever extends Component {
    @CrossSceneReference int door = -1;
    @CrossSceneReference public List<Entity> doors = new ArrayList<>();
    @EntityId public int plain = -1;
  }

  public static final class PartLever extends Component {
    @CrossSceneReference public Opening door;
    @CrossSceneReference public List<Opening> doors = new ArrayList<>();
    public Opening plain;
  }

  public static final class PartMissile extends Component {
    @CrossSceneReference(optional = true)
    public List<Opening> doors = new ArrayList<>();

    public Opening plain;

    @CrossSceneReference(optional = true)
    private Opening door;

    public Opening getDoor() {
      return door;
    }

    public void setDoor(Opening door) {
      Tripwire.touch();
      this.door = door;
    }
  }

  public static final class IntMissile extends Component {
    @CrossSceneReference(optional = true)
    public List<Entity> doors = new ArrayList<>();

    @EntityId public int plain = -1;

    @CrossSceneReference(optional = true)
    private int door = -1;

    public int getDoor() {
      return door;
    }

    public void setDoor(int door) {
      Tripwire.touch();
      this.door = door;
    }
  }

  public static final class Panel extends Component {
    @CrossSceneReference @EntityId public int both = -1;
    @CrossSceneReference public Entity[] slots;
    @CrossSceneReference public Door door;
  }

  public static final class Aim extends PooledComponent {
    @CrossSceneReference public int target = -1;
    public String meant = "";

    @Override
    protected void reset() {
      target = -1;
      meant = "";
    }
  }

  @DelayedComponentRemoval
  public static final class Leash extends Component {
    @CrossSceneReference public int target = -1;
  }

  public static final class Unlinked extends Component {
    public Bag<Entity> bag = new Bag<>();
    @EntityId public IntBag ids = new IntBag();
    public List<Entity> list = new ArrayList<>();
    public Map<String, Entity> map = new HashMap<>();
    public Door component;
    public List<Door> components = new ArrayList<>();
    public Door[] componentArray;
    public transient Entity cached;
    @EntityId public transient int cachedId = -1;
  }

  @Transient
  public static final class Glance extends Component {
    public Entity at;
    @CrossSceneReference public int target = -1;
  }

  @Transient
  public static final class Stunned extends Component {}

  public static final class Hidden extends Component {
    @CrossSceneReference Entity door;
  }
}
