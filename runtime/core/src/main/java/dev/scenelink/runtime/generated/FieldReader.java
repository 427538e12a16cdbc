package dev.scenelink.runtime.generated;

import org.jspecify.annotations.Nullable;

/**
 * The saved fields of one object. Fields that a codec never asks for are kept for the next save.
 */
public interface FieldReader {
  /** Selects a field for {@link #read} or {@link #fill}. Returns false if it was not saved. */
  boolean find(String name);

  /** The value of the selected field. {@code V} is the Java type that {@code type} describes. */
  @SuppressWarnings("TypeParameterUnusedInFormals") // It spares generated code unchecked casts.
  <V> @Nullable V read(ValueType type);

  /** Reads the selected field into the array, list or value that a final field holds. */
  void fill(ValueType type, @Nullable Object existing);
}
