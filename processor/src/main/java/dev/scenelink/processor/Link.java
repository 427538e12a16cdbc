package dev.scenelink.processor;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Optional;

/**
 * One link field or property.
 *
 * @param target the erased class of the field or of its elements
 * @param accessors empty where generated code uses the field itself
 */
record Link(
    String name,
    Shape shape,
    ClassName target,
    boolean weak,
    List<String> formerNames,
    Optional<Accessors> accessors) {

  enum Shape {
    SINGLE,
    HANDLE,
    ARRAY,
    LIST
  }

  record Accessors(String getter, String setter) {}

  int hash() {
    return Contract.hash(name);
  }

  /** The class of the whole value that passes through the entry. */
  TypeName valueType() {
    return switch (shape) {
      case SINGLE -> target;
      case HANDLE -> ClassName.get(Integer.class);
      case ARRAY -> ArrayTypeName.of(target);
      case LIST -> ClassName.get(List.class);
    };
  }
}
