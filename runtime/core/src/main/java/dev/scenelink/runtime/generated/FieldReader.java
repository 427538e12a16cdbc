package dev.scenelink.runtime.generated;

import org.jspecify.annotations.Nullable;

/**
 * The saved fields of one object. Fields that a codec never asks for are kept for the next save.
 */
public interface FieldReader {
  /** Selects a field for {@link #read} or {@link #fill}. Returns false if it was not saved. */
  boolean find(String name);

  /** Whether a designer gave a level property its value, and not the editor's class. */
  default boolean isSet(String name) {
    return false;
  }

  /** Like {@link #find}, but passes over the empty text by which an editor says "not set". */
  default boolean findFilled(String name) {
    return find(name);
  }

  /** Selects a level property's stated default, and returns whether this reader reads those. */
  default boolean assume(String text) {
    return false;
  }

  /** The value of the selected field. {@code V} is the Java type that {@code type} describes. */
  @SuppressWarnings("TypeParameterUnusedInFormals") // It spares generated code unchecked casts.
  <V> @Nullable V read(ValueType type);

  /** Reads the selected field into the array, list or value that a final field holds. */
  void fill(ValueType type, @Nullable Object existing);
}
