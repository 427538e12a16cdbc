package dev.scenelink.processor.internal.model;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Optional;

/**
 * One link field or property.
 *
 * @param target the erased class of the field or of its elements
 * @param wrapped whether each target is in a {@code Link} object
 * @param isFinal whether it cannot be assigned, which only a wrapped one may be
 * @param accessors empty where generated code uses the field itself
 */
public record Link(
    String name,
    Shape shape,
    ClassName target,
    boolean wrapped,
    boolean isFinal,
    boolean weak,
    boolean optional,
    List<String> formerNames,
    Optional<Accessors> accessors) {

  /** How a field holds its targets. */
  public enum Shape {
    SINGLE,
    HANDLE,
    ARRAY,
    LIST
  }

  /** The methods through which a link is read and, unless it is final, written. */
  public record Accessors(String getter, Optional<Setter> setter) {}

  /** The hash by which generated code knows it. */
  public int hash() {
    return Contract.hash(name);
  }

  /** The class of the whole value that passes through the entry. */
  public TypeName valueType() {
    return switch (shape) {
      case SINGLE -> wrapped ? RuntimeTypes.LINK : target;
      case HANDLE -> ClassName.get(Integer.class);
      case ARRAY -> ArrayTypeName.of(target);
      case LIST -> ClassName.get(List.class);
    };
  }
}
