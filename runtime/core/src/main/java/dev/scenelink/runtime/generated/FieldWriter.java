package dev.scenelink.runtime.generated;

import dev.scenelink.runtime.generated.ValueType.Scalar;
import org.jspecify.annotations.Nullable;

/** Receives the fields of one object. */
public interface FieldWriter {
  /** Saves a field whose Java type is the one that {@code type} describes. */
  void write(String name, ValueType type, @Nullable Object value);

  /** Saves a boolean. */
  default void write(String name, Scalar type, boolean value) {
    writeBits(name, type, Scalar.bits(value));
  }

  /** Saves a whole number or a char. */
  default void write(String name, Scalar type, long value) {
    writeBits(name, type, Scalar.bits(value));
  }

  /** Saves a float. */
  default void write(String name, Scalar type, float value) {
    writeBits(name, type, Scalar.bits(value));
  }

  /** Saves a double. */
  default void write(String name, Scalar type, double value) {
    writeBits(name, type, Scalar.bits(value));
  }

  /** Receives every primitive. A writer that must not allocate overrides it. */
  default void writeBits(String name, Scalar type, long bits) {
    write(name, type, type.box(bits));
  }
}
