package dev.scenelink.processor.codec;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;

/** How a field is saved. It mirrors the scenes module's {@code ValueType}. */
sealed interface SavedType {
  /** The erased Java type. */
  TypeName javaType();

  /** A primitive, its wrapper, or {@code String}. */
  record Scalar(TypeName javaType) implements SavedType {}

  record EnumOf(ClassName javaType) implements SavedType {}

  record Reference(ClassName javaType) implements SavedType {}

  record ArrayOf(TypeName javaType, SavedType element) implements SavedType {}

  record ListOf(ClassName javaType, SavedType element) implements SavedType {}

  /** A plain value class, whose {@link SavedClass} is in the same {@link CodecFile}. */
  record Value(ClassName javaType) implements SavedType {}
}
