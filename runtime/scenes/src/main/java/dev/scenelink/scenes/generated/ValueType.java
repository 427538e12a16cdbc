package dev.scenelink.scenes.generated;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How a field's value is saved. Generated code uses only {@link Scalar} and the factory methods,
 * which keeps it valid Java 8. The records are public only for the scene format, and may change in
 * any release.
 */
public sealed interface ValueType {
  /** The primitive types and {@code String}. */
  enum Scalar implements ValueType {
    BOOLEAN,
    BYTE,
    SHORT,
    CHAR,
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    STRING
  }

  /** See {@link #boxed}. */
  record Boxed(Scalar primitive) implements ValueType {}

  /** See {@link #enumOf}. */
  record EnumOf(List<Enum<?>> constants, Map<String, Enum<?>> byFormerName) implements ValueType {
    /** An enum whose constants have had no other names. */
    public EnumOf(List<Enum<?>> constants) {
      this(constants, Map.of());
    }
  }

  /** See {@link #reference}. */
  record Reference(Class<?> target) implements ValueType {}

  /** See {@link #arrayOf}. */
  record ArrayOf(Class<?> elementClass, ValueType element) implements ValueType {}

  /** See {@link #listOf}. */
  record ListOf(ValueType element) implements ValueType {}

  /** See {@link #value}. */
  record Value(ClassCodec<?> codec) implements ValueType {}

  /** A primitive's wrapper, which may be null. */
  static ValueType boxed(Scalar primitive) {
    return new Boxed(primitive);
  }

  /** An enum, saved by its constant's name. */
  static ValueType enumOf(Enum<?>[] constants) {
    return new EnumOf(List.of(constants));
  }

  /**
   * An enum with renamed constants, since contract 2. A file that says {@code formerNames[i]} gets
   * {@code renamedTo[i]}.
   */
  static ValueType enumOf(Enum<?>[] constants, String[] formerNames, Enum<?>[] renamedTo) {
    Map<String, Enum<?>> byFormerName = new HashMap<>();
    for (int i = 0; i < formerNames.length; i++) {
      byFormerName.put(formerNames[i], renamedTo[i]);
    }
    return new EnumOf(List.of(constants), Map.copyOf(byFormerName));
  }

  /** A reference to an object of the same scene. */
  static ValueType reference(Class<?> target) {
    return new Reference(target);
  }

  /** An array. */
  static ValueType arrayOf(Class<?> elementClass, ValueType element) {
    return new ArrayOf(elementClass, element);
  }

  /** A list, which is read as an {@code ArrayList}. */
  static ValueType listOf(ValueType element) {
    return new ListOf(element);
  }

  /** A plain value, whose fields are saved inside its holder. */
  static ValueType value(ClassCodec<?> codec) {
    return new Value(codec);
  }
}
