package dev.scenelink.contract;

import java.util.List;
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
}
