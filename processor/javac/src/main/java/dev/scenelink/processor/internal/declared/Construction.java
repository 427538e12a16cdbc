package dev.scenelink.processor.internal.declared;

import java.util.Optional;
import java.util.Set;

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

  /** The names of the object's own or inherited methods that this code may call. */
  default Set<String> calls() {
    return Set.of();
  }

  /** What this class's methods of one name, taken together, may do to their own object. */
  default Construction method(String name) {
    return field -> Optional.empty();
  }

  /** Whether a Kotlin class passes arguments to the constructor of its superclass. */
  default boolean passesArguments() {
    return false;
  }

  /** Some code that assigns as {@code fields} does, and calls those methods. */
  static Construction of(Construction fields, Set<String> calls) {
    return new Construction() {
      @Override
      public Optional<Initial> assigns(String field) {
        return fields.assigns(field);
      }

      @Override
      public Set<String> calls() {
        return calls;
      }
    };
  }

  /** For a class whose code cannot be read, for the reason that this clause gives. */
  static Construction unknown(String why) {
    return field -> Optional.of(new Initial.Unknown(why));
  }
}
