package dev.scenelink.processor.pipeline;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.WeakClassReference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * A link as the user wrote it, before any check.
 *
 * @param members those of the field, getter and setter that are annotated
 */
public record LinkDeclaration(TypeElement holder, String name, List<Element> members) {
  /** The links that a class itself declares, in the order of its source. */
  public static List<LinkDeclaration> in(TypeElement holder) {
    Map<String, List<Element>> byName = new LinkedHashMap<>();
    for (Element member : holder.getEnclosedElements()) {
      if (isLink(member)) {
        String name =
            member instanceof ExecutableElement method
                ? propertyOf(method, holder)
                : member.getSimpleName().toString();
        byName.computeIfAbsent(name, unused -> new ArrayList<>()).add(member);
      }
    }
    return byName.entrySet().stream()
        .map(named -> new LinkDeclaration(holder, named.getKey(), named.getValue()))
        .toList();
  }

  /** Whether a class itself declares a link. */
  public static boolean anyIn(TypeElement type) {
    return type.getEnclosedElements().stream().anyMatch(LinkDeclaration::isLink);
  }

  /** {@code getXAxis} is the property {@code XAxis}, unless it reads the field {@code xAxis}. */
  private static String propertyOf(ExecutableElement method, TypeElement holder) {
    String name = Properties.nameOf(method);
    String lower = Character.toLowerCase(name.charAt(0)) + name.substring(1);
    boolean namesField =
        !lower.equals(name)
            && !method.getSimpleName().contentEquals(name)
            && ElementFilter.fieldsIn(holder.getEnclosedElements()).stream()
                .anyMatch(field -> field.getSimpleName().contentEquals(lower));
    return namesField ? lower : name;
  }

  private static boolean isLink(Element member) {
    return !(member instanceof TypeElement)
        && (member.getAnnotation(CrossSceneReference.class) != null || isWeak(member));
  }

  private static boolean isWeak(Element element) {
    return element.getAnnotation(WeakClassReference.class) != null;
  }

  /** Where problems are reported. */
  public Element place() {
    return members.get(0);
  }

  /** Whether the link is saved under its class's name as well as its own. */
  public boolean weak() {
    return isWeak(holder) || members.stream().anyMatch(LinkDeclaration::isWeak);
  }

  /** The names given as {@code formerly}. */
  public List<String> formerNames() {
    return members.stream()
        .map(member -> member.getAnnotation(CrossSceneReference.class))
        .filter(Objects::nonNull)
        .flatMap(annotation -> Stream.of(annotation.formerly()))
        .distinct()
        .toList();
  }

  @Override
  public String toString() {
    return Classes.nameOf(place());
  }
}
