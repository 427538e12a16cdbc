package dev.scenelink.processor;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * The accessors that Lombok's annotations promise. A processor may run before they exist, but a
 * call to them compiles in either order.
 */
final class Lombok {
  private Lombok() {}

  static Optional<String> getter(Element field) {
    return accessor(field, "lombok.Getter", "get");
  }

  static Optional<String> setter(Element field) {
    return accessor(field, "lombok.Setter", "set");
  }

  private static Optional<String> accessor(Element field, String annotation, String prefix) {
    String name = field.getSimpleName().toString();
    boolean fluent =
        nearest(field, "lombok.experimental.Accessors")
            .filter(accessors -> has(accessors, "fluent", "true"))
            .isPresent();
    return nearest(field, annotation)
        .or(() -> nearest(field, "lombok.Data"))
        .filter(found -> !has(found, "value", "NONE") && !has(found, "value", "PRIVATE"))
        .map(found -> fluent ? name : Properties.accessorName(prefix, name));
  }

  private static Optional<AnnotationMirror> nearest(Element field, String annotation) {
    return on(field, annotation)
        .or(() -> on(requireNonNull(field.getEnclosingElement()), annotation));
  }

  private static Optional<AnnotationMirror> on(Element element, String annotation) {
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      TypeElement type = (TypeElement) mirror.getAnnotationType().asElement();
      if (type.getQualifiedName().contentEquals(annotation)) {
        return Optional.of(mirror);
      }
    }
    return Optional.empty();
  }

  private static boolean has(AnnotationMirror annotation, String key, String value) {
    return annotation.getElementValues().entrySet().stream()
        .anyMatch(
            given ->
                given.getKey().getSimpleName().contentEquals(key)
                    && given.getValue().getValue().toString().equals(value));
  }
}
