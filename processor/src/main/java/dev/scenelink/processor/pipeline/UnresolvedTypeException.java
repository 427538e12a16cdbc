package dev.scenelink.processor.pipeline;

import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/** A class needs a type that does not exist yet, and that another processor may generate. */
public final class UnresolvedTypeException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private UnresolvedTypeException(TypeMirror type) {
    super(type.toString());
  }

  /** Returns the type if it, its elements and its type arguments all exist, and throws if not. */
  public static TypeMirror requireResolved(TypeMirror type) {
    switch (type.getKind()) {
      case ERROR -> throw new UnresolvedTypeException(type);
      case ARRAY -> requireResolved(((ArrayType) type).getComponentType());
      case DECLARED ->
          ((DeclaredType) type)
              .getTypeArguments()
              .forEach(UnresolvedTypeException::requireResolved);
      case WILDCARD -> {
        TypeMirror bound = ((WildcardType) type).getExtendsBound();
        if (bound != null) {
          requireResolved(bound);
        }
      }
      default -> {}
    }
    return type;
  }
}
