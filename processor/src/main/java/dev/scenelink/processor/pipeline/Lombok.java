package dev.scenelink.processor.pipeline;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.BiFunction;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/**
 * The accessors that Lombok's annotations promise. A processor may run before they exist, but a
 * call to them compiles in either order.
 */
public final class Lombok {
  private Lombok() {}

  /** The name of the getter that the field will have. */
  public static Optional<String> getter(Element field) {
    return accessor(field, "lombok.Getter", Properties::getterName);
  }

  /** The name of the setter that the field will have. */
  public static Optional<String> setter(Element field) {
    return accessor(field, "lombok.Setter", Properties::setterName);
  }

  private static Optional<String> accessor(
      Element field, String annotation, BiFunction<String, TypeMirror, String> beanName) {
    String name = field.getSimpleName().toString();
    boolean fluent =
        nearest(field, "lombok.experimental.Accessors")
            .filter(accessors -> has(accessors, "fluent", "true"))
            .isPresent();
    return nearest(field, annotation)
        .or(() -> nearest(field, "lombok.Data"))
        .filter(found -> !has(found, "value", "NONE") && !has(found, "value", "PRIVATE"))
        .map(found -> fluent ? name : beanName.apply(name, field.asType()));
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
