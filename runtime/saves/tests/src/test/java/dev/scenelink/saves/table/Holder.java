package dev.scenelink.saves.table;

import com.esotericsoftware.kryo.serializers.TaggedFieldSerializer;
import org.jspecify.annotations.Nullable;

/** An object with one ordinary value, and one field named {@code frontDoor} of some kind. */
public abstract class Holder implements java.io.Serializable {
  private static final long serialVersionUID = 1;

  @TaggedFieldSerializer.Tag(1)
  public int hitPoints;

  abstract void leadTo(Gate gate);

  abstract @Nullable Object leadsTo();

  /** The field's whole value, as the game's own serializer would reach it. */
  @Nullable Object whole() {
    return leadsTo();
  }

  /** A target. */
  public static class Gate implements java.io.Serializable {
    private static final long serialVersionUID = 1;

    @TaggedFieldSerializer.Tag(1)
    public String secret = "";
  }

  /** Jackson's builder for a holder. */
  abstract static class Building<T extends Holder> {
    final T made;

    Building(T made) {
      this.made = made;
    }

    Building<T> withHitPoints(int hitPoints) {
      made.hitPoints = hitPoints;
      return this;
    }

    T build() {
      return made;
    }
  }
}
