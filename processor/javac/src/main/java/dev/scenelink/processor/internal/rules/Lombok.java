package dev.scenelink.processor.internal.rules;

import dev.scenelink.processor.internal.declared.DeclaredAnnotation;
import dev.scenelink.processor.internal.declared.DeclaredMember;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;

/**
 * The accessors that Lombok's annotations promise. A processor may run before they exist, but a
 * call to them compiles in either order.
 */
final class Lombok {
  private Lombok() {}

  /** The name of the getter that the field will have. */
  static Optional<String> getter(DeclaredMember field) {
    return accessor(field, "lombok.Getter", BeanNames.getter(field.name(), field.type()));
  }

  /** The name of the setter that the field will have. */
  static Optional<String> setter(DeclaredMember field) {
    return accessor(field, "lombok.Setter", BeanNames.setter(field.name(), field.type()))
        .filter(name -> field.declarer().members().stream().noneMatch(m -> prevents(m, name)));
  }

  /** Lombok writes no setter beside an overload, so the call would reach that overload. */
  private static boolean prevents(DeclaredMember member, String setter) {
    return member.name().equalsIgnoreCase(setter)
        && member.parameters().size() == 1
        && member.annotation("lombok.experimental.Tolerate").isEmpty();
  }

  private static Optional<String> accessor(
      DeclaredMember field, String annotation, String beanName) {
    boolean fluent =
        nearest(field, "lombok.experimental.Accessors")
            .filter(accessors -> accessors.values("fluent").contains("true"))
            .isPresent();
    return nearest(field, annotation)
        .or(() -> nearest(field, "lombok.Data"))
        .filter(found -> Collections.disjoint(found.values("value"), Set.of("NONE", "PRIVATE")))
        .map(found -> fluent ? field.name() : beanName);
  }

  private static Optional<DeclaredAnnotation> nearest(DeclaredMember field, String annotation) {
    return field.annotation(annotation).or(() -> field.declarer().annotation(annotation));
  }
}
