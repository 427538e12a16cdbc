package dev.scenelink.scenes.generated;

import org.jspecify.annotations.Nullable;

/** Receives the fields of one object. */
public interface FieldWriter {
  /** Saves a field whose Java type is the one that {@code type} describes. */
  void write(String name, ValueType type, @Nullable Object value);
}
