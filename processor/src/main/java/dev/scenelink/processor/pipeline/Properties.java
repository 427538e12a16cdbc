package dev.scenelink.processor.pipeline;

import static java.util.stream.Collectors.groupingBy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
public final class Properties {
  private final Elements elements;
  private final Types types;
  private final Classes classes;
  private final Map<TypeElement, Map<String, List<ExecutableElement>>> methodsByName =
      new HashMap<>();

  /** Asks {@code classes} what generated code can call. */
  public Properties(ProcessingEnvironment environment, Classes classes) {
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
  public static Optional<TypeMirror> typeOf(ExecutableElement method) {
    if (method.getParameters().size() == 1) {
      return Optional.of(method.getParameters().get(0).asType());
    }
    return Optional.of(method.getReturnType())
        .filter(type -> method.getParameters().isEmpty() && type.getKind() != TypeKind.VOID);
  }

  /** {@code getDoor} for {@code get} and {@code door}. */
  public static String accessorName(String prefix, String property) {
    return prefix + Character.toUpperCase(property.charAt(0)) + property.substring(1);
  }

  /** The name of a getter of {@code holder} that the companion of {@code from} can call. */
  public Optional<String> getter(
      TypeElement holder, TypeElement from, String property, TypeMirror type) {
    return find(
        holder,
        from,
        List.of(
            getterName(property, type), accessorName("get", property), "get" + property, property),
        method -> method.getParameterTypes().isEmpty() && same(method.getReturnType(), type));
  }

  /** The name of a setter of {@code holder} that the companion of {@code from} can call. */
  public Optional<String> setter(
      TypeElement holder, TypeElement from, String property, TypeMirror type) {
    return find(
        holder,
        from,
        List.of(
            setterName(property, type), accessorName("set", property), "set" + property, property),
        method ->
            method.getParameterTypes().size() == 1
                && same(method.getParameterTypes().get(0), type));
  }

  /** As Lombok and Kotlin name it: {@code isOpen} for a boolean {@code open} or {@code isOpen}. */
  static String getterName(String property, TypeMirror type) {
    return accessorName(type.getKind() == TypeKind.BOOLEAN ? "is" : "get", stem(property, type));
  }

  static String setterName(String property, TypeMirror type) {
    return accessorName("set", stem(property, type));
  }

  private static String stem(String property, TypeMirror type) {
    return type.getKind() == TypeKind.BOOLEAN
        ? property.replaceFirst("^is(?=\\p{Lu})", "")
        : property;
  }

  /** The first of the names that a fitting method has. */
  private Optional<String> find(
      TypeElement holder, TypeElement from, List<String> names, Predicate<ExecutableType> fits) {
    return names.stream()
        .flatMap(name -> methods(holder, name).stream())
        .filter(method -> !method.getModifiers().contains(Modifier.STATIC))
        .filter(method -> classes.isCallable(method, from))
        .filter(
            method ->
                fits.test(
                    (ExecutableType) types.asMemberOf((DeclaredType) holder.asType(), method)))
        .map(method -> method.getSimpleName().toString())
        .findFirst();
  }

  /** The methods of this name, inherited ones included. */
  public List<ExecutableElement> methods(TypeElement holder, String name) {
    return methodsByName
        .computeIfAbsent(
            holder,
            type ->
                ElementFilter.methodsIn(elements.getAllMembers(type)).stream()
                    .collect(groupingBy(method -> method.getSimpleName().toString())))
        .getOrDefault(name, List.of());
  }

  private boolean same(TypeMirror one, TypeMirror other) {
    return one.getKind() != TypeKind.VOID
        && types.isSameType(types.erasure(one), types.erasure(other));
  }
}
