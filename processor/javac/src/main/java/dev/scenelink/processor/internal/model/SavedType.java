package dev.scenelink.processor.internal.model;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.Map;

/** How a field is saved. It mirrors the runtime's {@code ValueType}. */
public sealed interface SavedType {
  /** The erased Java type. */
  TypeName javaType();

  /** The type of the elements, through any number of arrays and lists, or else this type. */
  default SavedType innermost() {
    if (this instanceof ArrayOf array) {
      return array.element.innermost();
    }
    if (this instanceof Drawn drawn) {
      return drawn.held;
    }
    return this instanceof ListOf list ? list.element.innermost() : this;
  }

  /** A primitive, its wrapper, or {@code String}. */
  record Scalar(TypeName javaType) implements SavedType {}

  /**
   * An enum, saved by its constant's name.
   *
   * @param renamed for each former name, the name that the constant has now
   */
  record EnumOf(ClassName javaType, Map<String, String> renamed) implements SavedType {}

  /** A reference to an object that has a place of its own in a scene. */
  record Reference(ClassName javaType) implements SavedType {}

  /** An array. */
  record ArrayOf(TypeName javaType, SavedType element) implements SavedType {}

  /** A {@code List} or {@code ArrayList}. */
  record ListOf(ClassName javaType, SavedType element) implements SavedType {}

  /** A level property that editors give in one of the runtime's {@code ValueType.Form}s. */
  record Drawn(String form, SavedType held) implements SavedType {
    @Override
    public TypeName javaType() {
      return held.javaType();
    }
  }

  /** A plain value class, whose {@link SavedClass} is in the same {@link CodecFile}. */
  record Value(ClassName javaType) implements SavedType {}
}
