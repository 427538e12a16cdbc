package dev.scenelink.saves.table;

import com.esotericsoftware.kryo.serializers.TaggedFieldSerializer.Tag;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.WeakClassReference;
import dev.scenelink.saves.table.Holder.Gate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Each kind of link field: the table's columns. A new kind is a class here, with a constructor and
 * a builder for Jackson, and a line in {@link #ALL}. Frozen saves depend on the names of these
 * classes.
 */
@SuppressWarnings("serial") // A list or an Object may hold what Java cannot serialize.
final class Kinds {
  static final List<Class<? extends Holder>> ALL =
      List.of(
          Public.class,
          Unseen.class,
          Private.class,
          Property.class,
          Transient.class,
          OfObject.class,
          Weak.class,
          Inherited.class,
          Listed.class,
          Arrayed.class);

  private Kinds() {}

  /** No kind of link: the same shape with an ordinary field. */
  public static class NoLink extends Holder {
    private static final long serialVersionUID = 1;

    @Tag(2)
    public Gate frontDoor;

    public NoLink() {}

    NoLink(int hitPoints, Gate frontDoor) {
      this.hitPoints = hitPoints;
      this.frontDoor = frontDoor;
    }

    @Override
    void leadTo(Gate gate) {
      frontDoor = gate;
    }

    @Override
    @Nullable Object leadsTo() {
      return frontDoor;
    }

    static class Builder extends Building<NoLink> {
      Builder() {
        super(new NoLink());
      }
    }
  }

  public static class Public extends Holder {
    private static final long serialVersionUID = 1;

    @Tag(2)
    @CrossSceneReference
    public Gate frontDoor;

    public Public() {}

    Public(int hitPoints, Gate frontDoor) {
      this.hitPoints = hitPoints;
      this.frontDoor = frontDoor;
    }

    @Override
    void leadTo(Gate gate) {
      frontDoor = gate;
    }

    @Override
    @Nullable Object leadsTo() {
      return frontDoor;
    }

    static class Builder extends Building<Public> {
      Builder() {
        super(new Public());
      }
    }
  }

  public static class Unseen extends Holder {
    private static final long serialVersionUID = 1;

    @CrossSceneReference(optional = true)
    Gate frontDoor;

    public Unseen() {}

    Unseen(int hitPoints, Gate frontDoor) {
      this.hitPoints = hitPoints;
      this.frontDoor = frontDoor;
    }

    @Override
    void leadTo(Gate gate) {
      frontDoor = gate;
    }

    @Override
    @Nullable Object leadsTo() {
      return frontDoor;
    }

    static class Builder extends Building<Unseen> {
      Builder() {
        super(new Unseen());
      }
    }
  }

  public static class Private extends Holder {
    private static final long serialVersionUID = 1;

    @CrossSceneReference private Gate frontDoor;

    public Private() {}

    Private(int hitPoints, Gate frontDoor) {
      this.hitPoints = hitPoints;
      this.frontDoor = frontDoor;
    }

    public Gate getFrontDoor() {
      return frontDoor;
    }

    public void setFrontDoor(Gate gate) {
      frontDoor = gate;
    }

    @Override
    void leadTo(Gate gate) {
      frontDoor = gate;
    }

    @Override
    @Nullable Object leadsTo() {
      return frontDoor;
    }

    static class Builder extends Building<Private> {
      Builder() {
        super(new Private());
      }
    }
  }

  public static class Property extends Holder {
    private static final long serialVersionUID = 1;

    private Gate behind;

    public Property() {}

    Property(int hitPoints, Gate frontDoor) {
      this.hitPoints = hitPoints;
      this.behind = frontDoor;
    }

    @CrossSceneReference
    public Gate getFrontDoor() {
      return behind;
    }

    public void setFrontDoor(Gate gate) {
      behind = gate;
    }

    @Override
    void leadTo(Gate gate) {
      behind = gate;
    }

    @Override
    @Nullable Object leadsTo() {
      return behind;
    }

    static class Builder extends Building<Property> {
      Builder() {
        super(new Property());
      }
    }
  }

  public static class Transient extends Holder {
    private static final long serialVersionUID = 1;

    @CrossSceneReference public transient Gate frontDoor;

    public Transient() {}

    Transient(int hitPoints, Gate frontDoor) {
      this.hitPoints = hitPoints;
      this.frontDoor = frontDoor;
    }

    @Override
    void leadTo(Gate gate) {
      frontDoor = gate;
    }

    @Override
    @Nullable Object leadsTo() {
      return frontDoor;
    }

    static class Builder extends Building<Transient> {
      Builder() {
        super(new Transient());
      }
    }
  }

  public static class OfObject extends Holder {
    private static final long serialVersionUID = 1;

    @CrossSceneReference public Object frontDoor;

    public OfObject() {}

    OfObject(int hitPoints, Object frontDoor) {
      this.hitPoints = hitPoints;
      this.frontDoor = frontDoor;
    }

    @Override
    void leadTo(Gate gate) {
      frontDoor = gate;
    }

    @Override
    @Nullable Object leadsTo() {
      return frontDoor;
    }

    static class Builder extends Building<OfObject> {
      Builder() {
        super(new OfObject());
      }
    }
  }

  public static class Weak extends Holder {
    private static final long serialVersionUID = 1;

    @WeakClassReference @CrossSceneReference public Gate frontDoor;

    public Weak() {}

    Weak(int hitPoints, Gate frontDoor) {
      this.hitPoints = hitPoints;
      this.frontDoor = frontDoor;
    }

    @Override
    void leadTo(Gate gate) {
      frontDoor = gate;
    }

    @Override
    @Nullable Object leadsTo() {
      return frontDoor;
    }

    static class Builder extends Building<Weak> {
      Builder() {
        super(new Weak());
      }
    }
  }

  public static class Inherited extends Public {
    private static final long serialVersionUID = 1;

    public Inherited() {}

    Inherited(int hitPoints, Gate frontDoor) {
      this.hitPoints = hitPoints;
      this.frontDoor = frontDoor;
    }

    static class Builder extends Building<Inherited> {
      Builder() {
        super(new Inherited());
      }
    }
  }

  public static class Listed extends Holder {
    private static final long serialVersionUID = 1;

    @Tag(2)
    @CrossSceneReference
    public List<Gate> frontDoor = new ArrayList<>();

    public Listed() {}

    Listed(int hitPoints, List<Gate> frontDoor) {
      this.hitPoints = hitPoints;
      this.frontDoor = frontDoor;
    }

    @Override
    void leadTo(Gate gate) {
      frontDoor = new ArrayList<>(Arrays.asList(null, gate));
    }

    @Override
    @Nullable Object leadsTo() {
      return frontDoor == null || frontDoor.size() != 2 ? null : frontDoor.get(1);
    }

    @Override
    Object whole() {
      return frontDoor;
    }

    static class Builder extends Building<Listed> {
      Builder() {
        super(new Listed());
      }
    }
  }

  public static class Arrayed extends Holder {
    private static final long serialVersionUID = 1;

    @CrossSceneReference public Gate[] frontDoor;

    public Arrayed() {}

    Arrayed(int hitPoints, Gate[] frontDoor) {
      this.hitPoints = hitPoints;
      this.frontDoor = frontDoor;
    }

    @Override
    void leadTo(Gate gate) {
      frontDoor = new Gate[] {null, gate};
    }

    @Override
    @Nullable Object leadsTo() {
      return frontDoor == null || frontDoor.length != 2 ? null : frontDoor[1];
    }

    @Override
    Object whole() {
      return frontDoor;
    }

    static class Builder extends Building<Arrayed> {
      Builder() {
        super(new Arrayed());
      }
    }
  }
}
