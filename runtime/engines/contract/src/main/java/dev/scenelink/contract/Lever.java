package dev.scenelink.contract;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plain reads and writes of the fields of an engine's own lever. */
public interface Lever {
  /** The object that declares the fields. */
  Object holder();

  /** Reads the link field {@code door}. */
  @Nullable Object door();

  /** Assigns {@code door}. */
  void setDoor(@Nullable Object door);

  /** The list that is in the link field {@code doors}, which is mutable and starts empty. */
  List<?> doors();

  /** Appends to {@link #doors}. */
  void addDoor(Object door);

  /** Assigns {@code plain}, a field that the engine saves and that is not a link. */
  void setPlain(Object door);

  /** A lever made of the reads and writes of a holder's three fields, whose doors are {@code D}. */
  static <D> Lever of(
      Object holder,
      Class<D> type,
      Supplier<@Nullable D> readDoor,
      Consumer<@Nullable D> writeDoor,
      Supplier<List<D>> readDoors,
      Consumer<D> writePlain) {
    return new Lever() {
      @Override
      public Object holder() {
        return holder;
      }

      @Override
      public @Nullable Object door() {
        return readDoor.get();
      }

      @Override
      public void setDoor(@Nullable Object door) {
        writeDoor.accept(type.cast(door));
      }

      @Override
      public List<?> doors() {
        return readDoors.get();
      }

      @Override
      public void addDoor(Object door) {
        readDoors.get().add(type.cast(door));
      }

      @Override
      public void setPlain(Object door) {
        writePlain.accept(type.cast(door));
      }
    };
  }
}
