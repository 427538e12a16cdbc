package dev.scenelink.processor.internal.declared;

import java.lang.annotation.Annotation;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Modifier;

/**
 * A class or a member, on which a problem can be shown. It is valid only in the round in which it
 * was read, and its {@code toString} names it for messages.
 */
public interface Declaration {
  /** The Java modifiers, implicit ones included. */
  Set<Modifier> modifiers();

  /** The annotations on the declaration itself. */
  List<DeclaredAnnotation> annotations();

  /** Whether it has the modifier. */
  default boolean is(Modifier modifier) {
    return modifiers().contains(modifier);
  }

  /** Whether it has the annotation. */
  default boolean has(Class<? extends Annotation> type) {
    return annotation(type.getName()).isPresent();
  }

  /** The annotation of this canonical name. */
  default Optional<DeclaredAnnotation> annotation(String name) {
    return annotations().stream().filter(found -> found.name().equals(name)).findFirst();
  }

  /** The values given for one element of an annotation, which are none if either is absent. */
  default List<String> valuesOf(Class<? extends Annotation> type, String element) {
    return annotation(type.getName()).map(found -> found.values(element)).orElse(List.of());
  }
}
