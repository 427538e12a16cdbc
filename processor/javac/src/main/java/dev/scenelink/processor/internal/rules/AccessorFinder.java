package dev.scenelink.processor.internal.rules;

import static java.util.stream.Collectors.groupingBy;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.TypeName;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.declared.DeclaredMember;
import dev.scenelink.processor.internal.declared.TypeUse;
import dev.scenelink.processor.internal.model.Setter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds getters and setters, named either {@code getDoor} and {@code setDoor} or {@code door}. */
final class AccessorFinder {
  /**
   * A property to find the accessors of.
   *
   * @param receiver the class that generated code calls them on
   * @param type the property's type, as the receiver sees it
   * @param field its field, whose annotations may promise accessors from Lombok
   * @param annotated those of its members that are marked as a link
   */
  record Property(
      DeclaredClass receiver,
      String name,
      TypeUse type,
      Optional<DeclaredMember> field,
      List<DeclaredMember> annotated) {}

  private final Map<DeclaredClass, Map<String, List<DeclaredMember>>> methodsByName =
      new HashMap<>();

  /** The type of a field, or the type that a method gets or sets. Other methods have none. */
  static Optional<TypeUse> typeOf(DeclaredMember member) {
    if (member.parameters().size() == 1) {
      return Optional.of(member.parameters().get(0));
    }
    return Optional.of(member.type())
        .filter(type -> member.parameters().isEmpty() && !type.is(TypeName.VOID));
  }

  /** The name of a getter that generated code can call. */
  Optional<String> getter(Property property, Reach reach) {
    return declaredGetter(property, reach)
        .map(DeclaredMember::jvmName)
        .or(() -> property.field().flatMap(Lombok::getter));
  }

  /** A getter that generated code can call, and that exists without Lombok. */
  Optional<DeclaredMember> declaredGetter(Property property, Reach reach) {
    return find(property, reach, 0, BeanNames.getter(property.name(), property.type()), "get");
  }

  /** A setter that generated code can call. */
  Optional<Setter> setter(Property property, Reach reach) {
    TypeName type = property.type().erasedName();
    boolean isKotlin =
        property.field().map(DeclaredMember::declarer).orElse(property.receiver()).isKotlin();
    String usualName =
        isKotlin
            ? BeanNames.kotlinSetter(property.name())
            : BeanNames.setter(property.name(), property.type());
    return find(property, reach, 1, usualName, "set")
        .map(method -> new Setter(method.jvmName(), parameterOf(method, property)))
        .or(() -> property.field().flatMap(Lombok::setter).map(name -> new Setter(name, type)));
  }

  /** Generated code uses a generic receiver as a raw type, whose methods are all erased. */
  private static TypeName parameterOf(DeclaredMember setter, Property property) {
    boolean isRaw = !property.receiver().typeParameters().isEmpty();
    return (isRaw ? setter.parameters().get(0) : property.type()).erasedName();
  }

  /** An accessor that is itself annotated comes before any other. */
  private Optional<DeclaredMember> find(
      Property property, Reach reach, int parameters, String usualName, String prefix) {
    String name = property.name();
    Stream<DeclaredMember> annotated =
        property.annotated().stream().filter(member -> !member.isField());
    Stream<DeclaredMember> named =
        Stream.of(usualName, BeanNames.prefixed(prefix, name), prefix + name, name)
            .flatMap(each -> methods(property.receiver(), each).stream());
    return Stream.concat(annotated, named)
        .filter(method -> method.parameters().size() == parameters)
        .filter(method -> !method.is(STATIC) && reach.canCall(method) && fits(method, property))
        .findFirst();
  }

  private static boolean fits(DeclaredMember method, Property property) {
    return typeOf(method)
        .map(type -> property.receiver().asType().inherit(method.declarer(), type).erased())
        .equals(Optional.of(property.type().erased()));
  }

  /** The methods of this name, inherited ones included. */
  private List<DeclaredMember> methods(DeclaredClass receiver, String name) {
    return methodsByName
        .computeIfAbsent(
            receiver,
            unused ->
                receiver
                    .asType()
                    .withSupertypes()
                    .map(TypeUse.OfClass::declaration)
                    .distinct()
                    .flatMap(type -> type.members(DeclaredMember.Kind.METHOD).stream())
                    .filter(method -> isInherited(method, receiver))
                    .collect(groupingBy(DeclaredMember::name)))
        .getOrDefault(name, List.of());
  }

  private static boolean isInherited(DeclaredMember method, DeclaredClass receiver) {
    return method.is(PUBLIC)
        || method.is(PROTECTED)
        || method.declarer().packageName().equals(receiver.packageName());
  }
}
