package dev.scenelink.processor.internal.javac;

import dev.scenelink.processor.internal.declared.Declaration;
import dev.scenelink.processor.internal.declared.DeclaredAnnotation;
import dev.scenelink.processor.internal.declared.MissingTypeException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** What classes and members have in common. */
abstract class JavacDeclaration implements Declaration {
  abstract Element element();

  @Override
  public Set<Modifier> modifiers() {
    return element().getModifiers();
  }

  @Override
  public final List<DeclaredAnnotation> annotations() {
    return element().getAnnotationMirrors().stream()
        .<DeclaredAnnotation>map(Mirrored::new)
        .toList();
  }

  private record Mirrored(AnnotationMirror mirror) implements DeclaredAnnotation {
    @Override
    public String name() {
      return ((TypeElement) mirror.getAnnotationType().asElement()).getQualifiedName().toString();
    }

    @Override
    public List<String> values(String element) {
      return mirror.getElementValues().entrySet().stream()
          .filter(given -> given.getKey().getSimpleName().contentEquals(element))
          .flatMap(given -> textsOf(given.getValue()))
          .toList();
    }

    private static Stream<String> textsOf(AnnotationValue given) {
      Object value = given.getValue();
      if (value instanceof List<?> items) {
        return items.stream().flatMap(item -> textsOf((AnnotationValue) item));
      } else if (value instanceof VariableElement constant) {
        return Stream.of(constant.getSimpleName().toString());
      } else if (value == null || "<error>".equals(value)) {
        // This is what compilers give in place of a value that they cannot resolve.
        throw MissingTypeException.inAnnotation();
      }
      return Stream.of(value.toString());
    }
  }
}
