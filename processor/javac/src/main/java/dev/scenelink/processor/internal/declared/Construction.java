package dev.scenelink.processor.internal.declared;

import java.util.Optional;

/** What one class's initializers and constructors do to the fields of a new object. */
public interface Construction {
  /** What they last give to the own or inherited field of this name, if they assign it at all. */
  Optional<Initial> assigns(String field);

  /**
   * The same for the one constructor that generated code calls, unless that calls another.
   *
   * @param prefersLevelObject whether one that takes a {@code LevelObject} comes before one that
   *     takes nothing
   */
  default Construction asCalled(boolean prefersLevelObject) {
    return this;
  }

  /** Whether a Kotlin class passes arguments to the constructor of its superclass. */
  default boolean passesArguments() {
    return false;
  }

  /** For a class whose code cannot be read, for the reason that this clause gives. */
  static Construction unknown(String why) {
    return field -> Optional.of(new Initial.Unknown(why));
  }
}
