package dev.scenelink.processor.codec;

import dev.scenelink.processor.pipeline.Classes;
import dev.scenelink.processor.pipeline.LinkDeclaration;
import dev.scenelink.processor.pipeline.Properties;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/**
 * A field or link property that is to be saved, before any check.
 *
 * @param element the field or, for a link that has none, its annotated getter or setter
 */
record Member(TypeElement declarer, String name, Element element, Optional<LinkDeclaration> link) {
  /** What a class itself declares: its fields in their order, then its other links. */
  static List<Member> in(TypeElement type) {
    Map<String, LinkDeclaration> links = new LinkedHashMap<>();
    LinkDeclaration.in(type).forEach(link -> links.put(link.name(), link));
    List<Member> members = new ArrayList<>();
    for (VariableElement field : ElementFilter.fieldsIn(type.getEnclosedElements())) {
      String name = field.getSimpleName().toString();
      Optional<LinkDeclaration> link = Optional.ofNullable(links.remove(name));
      // A link is saved even if transient, or it would be lost when its target is in its own scene.
      boolean skipped = field.getModifiers().contains(Modifier.TRANSIENT) && link.isEmpty();
      if (!field.getModifiers().contains(Modifier.STATIC) && !skipped) {
        members.add(new Member(type, name, field, link));
      }
    }
    for (LinkDeclaration link : links.values()) {
      if (link.place() instanceof ExecutableElement method
          && !method.getModifiers().contains(Modifier.STATIC)
          && Properties.typeOf(method).isPresent()) {
        members.add(new Member(type, link.name(), method, Optional.of(link)));
      }
    }
    return members;
  }

  boolean isField() {
    return element.getKind().isField();
  }

  boolean isFinal() {
    return isField() && element.getModifiers().contains(Modifier.FINAL);
  }

  /** Whether it is a link whose author annotated an accessor, and so wants that called. */
  boolean isProperty() {
    return link.stream()
        .flatMap(declared -> declared.members().stream())
        .anyMatch(ExecutableElement.class::isInstance);
  }

  boolean isWeak() {
    return link.filter(LinkDeclaration::weak).isPresent();
  }

  @Override
  public String toString() {
    return Classes.nameOf(element);
  }
}
