package dev.scenelink.processor.internal.rules;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.Formerly;
import dev.scenelink.annotations.WeakClassReference;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.declared.DeclaredMember;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A link as the user wrote it, before any check.
 *
 * @param members those of the field, getter and setter that are annotated
 */
record DeclaredLink(DeclaredClass holder, String name, List<DeclaredMember> members) {
  /** The links that a class itself declares, in the order of its source. */
  static List<DeclaredLink> in(DeclaredClass holder) {
    Map<String, List<DeclaredMember>> byName = new LinkedHashMap<>();
    for (DeclaredMember member : holder.members()) {
      if (isLink(member)) {
        byName.computeIfAbsent(nameOf(member), unused -> new ArrayList<>()).add(member);
      }
    }
    return byName.entrySet().stream()
        .map(named -> new DeclaredLink(holder, named.getKey(), named.getValue()))
        .toList();
  }

  /** The links that a class inherits, from the top down, and then its own. */
  static List<DeclaredLink> withInherited(DeclaredClass type) {
    List<DeclaredLink> all = new ArrayList<>(in(type));
    type.superclasses().forEach(superclass -> all.addAll(0, in(superclass)));
    return all;
  }

  /** Whether a class itself declares a link. */
  static boolean anyIn(DeclaredClass type) {
    return type.members().stream().anyMatch(DeclaredLink::isLink);
  }

  /** {@code getXAxis} is the property {@code XAxis}, unless it reads the field {@code xAxis}. */
  private static String nameOf(DeclaredMember member) {
    if (member.kind() != DeclaredMember.Kind.METHOD) {
      return member.name();
    }
    String name = BeanNames.propertyOf(member);
    String flag = BeanNames.prefixed("is", name);
    if (isKotlinSetterOf(flag, member)) {
      return flag;
    }
    String lower = Character.toLowerCase(name.charAt(0)) + name.substring(1);
    boolean namesField =
        !lower.equals(name)
            && !member.name().equals(name)
            && member.declarer().field(lower).isPresent();
    return namesField ? lower : name;
  }

  /** Under kapt, {@code setAt} is the setter of {@code isAt} if it takes that field's type. */
  private static boolean isKotlinSetterOf(String property, DeclaredMember method) {
    return method.declarer().isKotlin()
        && method.parameters().size() == 1
        && method.jvmName().startsWith(BeanNames.kotlinSetter(property))
        && method
            .declarer()
            .field(property)
            .filter(field -> field.type().erased().equals(method.parameters().get(0).erased()))
            .isPresent();
  }

  private static boolean isLink(DeclaredMember member) {
    return member.has(CrossSceneReference.class) || member.has(WeakClassReference.class);
  }

  /** Where problems are reported. */
  DeclaredMember place() {
    return members.get(0);
  }

  /** Whether the link is saved under its class's name as well as its own. */
  boolean weak() {
    return holder.has(WeakClassReference.class)
        || members.stream().anyMatch(member -> member.has(WeakClassReference.class));
  }

  /** Whether its author annotated an accessor, and so wants that called. */
  boolean isProperty() {
    return members.stream().anyMatch(member -> !member.isField());
  }

  /** Whether the link ends quietly when its target is gone. */
  boolean optional() {
    return given("optional").anyMatch("true"::equals);
  }

  /** The earlier names that its annotations and its field's list. */
  List<String> formerNames() {
    Stream<String> ofField =
        holder.field(name).stream()
            .flatMap(field -> field.valuesOf(Formerly.class, "value").stream());
    return Stream.concat(given("formerly"), ofField).distinct().toList();
  }

  private Stream<String> given(String element) {
    return members.stream()
        .flatMap(member -> member.valuesOf(CrossSceneReference.class, element).stream());
  }

  /** A Kotlin author wrote a property, and never saw the names of its accessors. */
  @Override
  public String toString() {
    return holder.isKotlin() ? holder + "." + name : place().toString();
  }
}
