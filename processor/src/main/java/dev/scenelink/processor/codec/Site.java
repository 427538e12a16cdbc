package dev.scenelink.processor.codec;

import dev.scenelink.processor.pipeline.Properties;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/**
 * A member as part of one component or value class, which declares or inherits it.
 *
 * @param keys the name that it is saved under, then any former names
 * @param place where its problems are shown
 */
record Site(TypeElement owner, Member member, List<String> keys, Element place) {
  /** The member's type, with the type arguments that the owner gives its superclasses. */
  TypeMirror type(Types types) {
    TypeMirror type = types.asMemberOf((DeclaredType) owner.asType(), member.element());
    if (type instanceof ExecutableType method) {
      List<? extends TypeMirror> parameters = method.getParameterTypes();
      return parameters.isEmpty() ? method.getReturnType() : parameters.get(0);
    }
    return type;
  }

  /** The member's type as it is declared. */
  TypeMirror declaredType() {
    return member.element() instanceof ExecutableElement method
        ? Properties.typeOf(method).orElseThrow()
        : member.element().asType();
  }
}
