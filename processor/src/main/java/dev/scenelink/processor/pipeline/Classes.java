package dev.scenelink.processor.pipeline;

import static dev.scenelink.processor.pipeline.UnresolvedTypeException.requireResolved;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Answers what a companion, which lives in its owner's package, can do with the user's classes. */
public final class Classes {
  private static final Pattern ID = Pattern.compile("[\\p{L}\\p{Nd}._-]+");

  private final Elements elements;
  private final Types types;
  private final Reporter reporter;

  /** Failed checks go to the reporter. */
  public Classes(ProcessingEnvironment environment, Reporter reporter) {
    this.elements = environment.getElementUtils();
    this.types = environment.getTypeUtils();
    this.reporter = reporter;
  }

  /** A member's name for messages, such as {@code com.game.Lever.door}. */
  public static String nameOf(Element member) {
    return member.getEnclosingElement() + "." + member.getSimpleName();
  }

  /**
   * The superclasses, nearest first.
   *
   * @throws UnresolvedTypeException if one does not exist yet
   */
  public static List<TypeElement> superclassesOf(TypeElement type) {
    List<TypeElement> superclasses = new ArrayList<>();
    TypeMirror next = requireResolved(type.getSuperclass());
    while (next.getKind() == TypeKind.DECLARED) {
      TypeElement superclass = (TypeElement) ((DeclaredType) next).asElement();
      superclasses.add(superclass);
      next = requireResolved(superclass.getSuperclass());
    }
    return superclasses;
  }

  /** Reports an id that scene files could not hold. */
  public void checkId(String id, TypeElement owner) {
    if (!ID.matcher(id).matches()) {
      reporter.report(Problem.INVALID_ID, owner, owner, id);
    }
  }

  /** Reports, on {@code place}, a type whose erasure the owner's companion cannot name. */
  public void checkVisible(TypeMirror type, TypeElement owner, Element place) {
    TypeMirror erased = types.erasure(type);
    if (erased.getKind() == TypeKind.ARRAY) {
      checkVisible(((ArrayType) erased).getComponentType(), owner, place);
      return;
    }
    Element named = types.asElement(erased);
    for (Element e = named; e instanceof TypeElement; e = e.getEnclosingElement()) {
      if (!isVisible(e, owner)) {
        reporter.report(Problem.HIDDEN_TYPE, place, named, owner);
        return;
      }
    }
  }

  /** Whether the modifiers of a member or class let the owner's companion use it. */
  public boolean isVisible(Element element, TypeElement owner) {
    return element.getModifiers().contains(Modifier.PUBLIC)
        || (!element.getModifiers().contains(Modifier.PRIVATE)
            && elements.getPackageOf(element).equals(elements.getPackageOf(owner)));
  }

  /** Whether the owner's companion can call this without catching anything. */
  boolean isCallable(ExecutableElement executable, TypeElement owner) {
    return isVisible(executable, owner)
        && executable.getThrownTypes().stream()
            .allMatch(
                thrown ->
                    supertype(thrown, "java.lang.RuntimeException").isPresent()
                        || supertype(thrown, "java.lang.Error").isPresent());
  }

  /** Whether the owner's companion can say {@code new Type()}. */
  public boolean isInstantiable(TypeElement type, TypeElement owner) {
    return type.getKind() != ElementKind.ENUM
        && !type.getModifiers().contains(Modifier.ABSTRACT)
        && (type.getNestingKind() == NestingKind.TOP_LEVEL
            || type.getModifiers().contains(Modifier.STATIC))
        && ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
            .anyMatch(c -> c.getParameters().isEmpty() && isCallable(c, owner));
  }

  /** The type as the class or interface of this name, with its type arguments, if it is one. */
  public Optional<DeclaredType> supertype(TypeMirror type, String name) {
    if (type.getKind() != TypeKind.DECLARED) {
      return Optional.empty();
    }
    DeclaredType declared = (DeclaredType) type;
    if (((TypeElement) declared.asElement()).getQualifiedName().contentEquals(name)) {
      return Optional.of(declared);
    }
    return types.directSupertypes(type).stream()
        .flatMap(parent -> supertype(parent, name).stream())
        .findFirst();
  }
}
