package dev.scenelink.processor;

import static dev.scenelink.processor.pipeline.UnresolvedTypeException.requireResolved;

import com.palantir.javapoet.ClassName;
import dev.scenelink.processor.Link.Accessors;
import dev.scenelink.processor.Link.Shape;
import dev.scenelink.processor.pipeline.Classes;
import dev.scenelink.processor.pipeline.LinkDeclaration;
import dev.scenelink.processor.pipeline.Lombok;
import dev.scenelink.processor.pipeline.Problem;
import dev.scenelink.processor.pipeline.Properties;
import dev.scenelink.processor.pipeline.Reporter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;

/** Checks one link's declaration on its own, and works out how generated code reaches it. */
final class LinkReader {
  private static final Set<String> NON_NULL = Set.of("NotNull", "NonNull", "Nonnull");

  private final ProcessingEnvironment environment;
  private final Types types;
  private final Reporter reporter;
  private final Classes classes;
  private final Properties properties;
  private final Map<TypeElement, Set<String>> startingAsEntities = new HashMap<>();

  LinkReader(ProcessingEnvironment environment, Reporter reporter) {
    this.environment = environment;
    this.types = environment.getTypeUtils();
    this.reporter = reporter;
    this.classes = new Classes(environment, reporter);
    this.properties = new Properties(environment, classes);
  }

  Optional<Link> read(LinkDeclaration link) {
    Optional<Problem> misplaced = misplacement(link);
    if (misplaced.isPresent()) {
      reporter.report(misplaced.get(), link.place(), link);
      return Optional.empty();
    }
    TypeMirror type = requireResolved(typeOf(link.place()).orElseThrow());
    Optional<Accessors> accessors = needsAccessors(link) ? accessors(link, type) : Optional.empty();
    Shape shape = shapeOf(type);
    Optional<ClassName> target =
        shape == Shape.HANDLE ? Optional.of(ClassName.OBJECT) : target(link, type, shape);
    if (shape == Shape.SINGLE && isNonNull(link)) {
      reporter.report(Problem.NON_NULL_LINK, link.place(), link);
    }
    if (shape == Shape.HANDLE && startsAsAnEntity(link)) {
      reporter.report(Problem.HANDLE_START, link.place(), link);
    }
    return target.map(
        found -> new Link(link.name(), shape, found, link.weak(), link.formerNames(), accessors));
  }

  private static Optional<Problem> misplacement(LinkDeclaration link) {
    for (Element member : link.members()) {
      if (member.getModifiers().contains(Modifier.STATIC)) {
        return Optional.of(Problem.STATIC_LINK);
      } else if (link.holder().getKind() == ElementKind.RECORD) {
        return Optional.of(Problem.RECORD_LINK);
      } else if (link.holder().getKind().isInterface()) {
        return Optional.of(Problem.INTERFACE_LINK);
      } else if (member.getKind().isField() && member.getModifiers().contains(Modifier.FINAL)) {
        return Optional.of(Problem.FINAL_LINK);
      } else if (typeOf(member).isEmpty()) {
        return Optional.of(Problem.NOT_A_PROPERTY);
      }
    }
    return Optional.empty();
  }

  private static Optional<TypeMirror> typeOf(Element member) {
    return member instanceof ExecutableElement method
        ? Properties.typeOf(method)
        : Optional.of(member.asType());
  }

  private static boolean needsAccessors(LinkDeclaration link) {
    return link.members().stream()
        .anyMatch(m -> !m.getKind().isField() || m.getModifiers().contains(Modifier.PRIVATE));
  }

  private Optional<Accessors> accessors(LinkDeclaration link, TypeMirror type) {
    Optional<String> getter =
        properties
            .getter(link.holder(), link.holder(), link.name(), type)
            .or(() -> fieldOf(link).flatMap(Lombok::getter));
    Optional<String> setter =
        properties
            .setter(link.holder(), link.holder(), link.name(), type)
            .or(() -> fieldOf(link).flatMap(Lombok::setter));
    if (getter.isPresent() && setter.isPresent()) {
      return Optional.of(new Accessors(getter.get(), setter.get()));
    }
    List<String> missing = new ArrayList<>();
    if (getter.isEmpty()) {
      missing.add("'%s %s()'".formatted(type, Properties.accessorName("get", link.name())));
    }
    if (setter.isEmpty()) {
      missing.add("'void %s(%s)'".formatted(Properties.accessorName("set", link.name()), type));
    }
    reporter.report(Problem.MISSING_ACCESSOR, link.place(), link, String.join(" and ", missing));
    return Optional.empty();
  }

  private static Optional<? extends Element> fieldOf(LinkDeclaration link) {
    return Stream.concat(link.members().stream(), link.holder().getEnclosedElements().stream())
        .filter(member -> member.getKind().isField())
        .filter(field -> field.getSimpleName().contentEquals(link.name()))
        .findFirst();
  }

  private Shape shapeOf(TypeMirror type) {
    return switch (type.getKind()) {
      case INT -> Shape.HANDLE;
      case ARRAY -> Shape.ARRAY;
      case DECLARED -> nameOf(type).equals("java.util.List") ? Shape.LIST : Shape.SINGLE;
      default -> Shape.SINGLE;
    };
  }

  private Optional<ClassName> target(LinkDeclaration link, TypeMirror type, Shape shape) {
    Optional<TypeMirror> element =
        switch (shape) {
          case ARRAY -> Optional.of(((ArrayType) type).getComponentType());
          case LIST -> elementOf((DeclaredType) type);
          default -> Optional.of(type);
        };
    if (element.isEmpty()) {
      return Optional.of(ClassName.OBJECT);
    }
    TypeMirror target = requireResolved(types.erasure(element.get()));
    if (target.getKind() != TypeKind.DECLARED || isContainer(target)) {
      reporter.report(Problem.LINK_TYPE, link.place(), link, type);
      return Optional.empty();
    }
    classes.checkVisible(target, link.holder(), link.place());
    return Optional.of(ClassName.get((TypeElement) types.asElement(target)));
  }

  /** What may be put into a list, or empty where that is any object. */
  private static Optional<TypeMirror> elementOf(DeclaredType list) {
    if (list.getTypeArguments().isEmpty()) {
      return Optional.empty();
    }
    TypeMirror argument = list.getTypeArguments().get(0);
    if (argument.getKind() != TypeKind.WILDCARD) {
      return Optional.of(argument);
    }
    WildcardType wildcard = (WildcardType) argument;
    return Optional.ofNullable(wildcard.getExtendsBound())
        .or(() -> Optional.ofNullable(wildcard.getSuperBound()));
  }

  /**
   * Whoever annotates a library's collection means its elements. It would be taken as one target
   * that is in no scene, and never be linked.
   */
  private boolean isContainer(TypeMirror type) {
    String name = nameOf(type);
    return Stream.of("java.", "com.badlogic.gdx.utils.", "com.artemis.utils.")
            .anyMatch(name::startsWith)
        && Stream.of("java.lang.Iterable", "java.util.Map", "java.util.Optional")
            .anyMatch(container -> classes.supertype(type, container).isPresent());
  }

  private String nameOf(TypeMirror declared) {
    return ((TypeElement) types.asElement(declared)).getQualifiedName().toString();
  }

  /** Other compilers have no trees, Gradle hides them, and Kotlin's stubs omit initializers. */
  private boolean startsAsAnEntity(LinkDeclaration link) {
    return environment.getClass().getName().startsWith("com.sun.tools.javac.")
        && !isKotlin(link.holder())
        && link.place().getKind().isField()
        && startingAsEntities
            .computeIfAbsent(
                link.holder(), holder -> Initializers.otherThanMinusOne(environment, holder))
            .contains(link.name());
  }

  /** Kotlin marks the getter of a {@code lateinit var}, and not its field. */
  private boolean isNonNull(LinkDeclaration link) {
    Stream<ExecutableElement> getters =
        isKotlin(link.holder())
            ? properties
                .methods(link.holder(), Properties.accessorName("get", link.name()))
                .stream()
                .filter(method -> method.getParameters().isEmpty())
            : Stream.empty();
    return Stream.concat(ElementFilter.fieldsIn(link.members()).stream(), getters)
        .flatMap(member -> member.getAnnotationMirrors().stream())
        .map(annotation -> annotation.getAnnotationType().asElement().getSimpleName().toString())
        .anyMatch(NON_NULL::contains);
  }

  private static boolean isKotlin(TypeElement type) {
    return type.getAnnotationMirrors().stream()
        .anyMatch(
            annotation -> annotation.getAnnotationType().toString().equals("kotlin.Metadata"));
  }
}
