package dev.scenelink.processor;

import dev.scenelink.processor.pipeline.Classes;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Finds getters and setters, named either {@code getDoor} and {@code setDoor} or {@code door}. */
final class Properties {
  private final Elements elements;
  private final Types types;
  private final Classes classes;

  Properties(ProcessingEnvironment environment, Classes classes) {
    this.elements = environment.getElementUtils();
    this.types = environment.getTypeUtils();
    this.classes = classes;
  }

  /** The property that a method would be the getter or setter of. */
  static String nameOf(ExecutableElement method) {
    String name = method.getSimpleName().toString();
    String prefix = method.getParameters().isEmpty() ? "get" : "set";
    if (!name.startsWith(prefix) || name.length() == 3 || Character.isLowerCase(name.charAt(3))) {
      return name;
    }
    // As in JavaBeans, getURL is the property URL.
    boolean acronym = name.length() > 4 && Character.isUpperCase(name.charAt(4));
    return acronym ? name.substring(3) : Character.toLowerCase(name.charAt(3)) + name.substring(4);
  }

  /** The type that a method gets or sets, or empty if it does neither. */
  static Optional<TypeMirror> typeOf(ExecutableElement method) {
    if (method.getParameters().size() == 1) {
      return Optional.of(method.getParameters().get(0).asType());
    }
    return Optional.of(method.getReturnType())
        .filter(type -> method.getParameters().isEmpty() && type.getKind() != TypeKind.VOID);
  }

  static String accessorName(String prefix, String property) {
    return prefix + Character.toUpperCase(property.charAt(0)) + property.substring(1);
  }

  Optional<String> getter(TypeElement holder, String property, TypeMirror type) {
    return find(
        holder,
        "get",
        property,
        method -> method.getParameterTypes().isEmpty() && same(method.getReturnType(), type));
  }

  Optional<String> setter(TypeElement holder, String property, TypeMirror type) {
    return find(
        holder,
        "set",
        property,
        method ->
            method.getParameterTypes().size() == 1
                && same(method.getParameterTypes().get(0), type));
  }

  private Optional<String> find(
      TypeElement holder, String prefix, String property, Predicate<ExecutableType> fits) {
    String beanName = accessorName(prefix, property);
    return ElementFilter.methodsIn(elements.getAllMembers(holder)).stream()
        .filter(
            method ->
                method.getSimpleName().contentEquals(beanName)
                    || method.getSimpleName().contentEquals(prefix + property)
                    || method.getSimpleName().contentEquals(property))
        .filter(method -> !method.getModifiers().contains(Modifier.STATIC))
        .filter(method -> classes.isCallable(method, holder))
        .filter(
            method ->
                fits.test(
                    (ExecutableType) types.asMemberOf((DeclaredType) holder.asType(), method)))
        .map(method -> method.getSimpleName().toString())
        .min(Comparator.comparing((String name) -> name.equals(property)).thenComparing(n -> n));
  }

  private boolean same(TypeMirror one, TypeMirror other) {
    return one.getKind() != TypeKind.VOID
        && types.isSameType(types.erasure(one), types.erasure(other));
  }
}
