package dev.scenelink.processor.internal.rules;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.STATIC;
import static javax.lang.model.element.Modifier.TRANSIENT;

import dev.scenelink.processor.internal.declared.Declaration;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.declared.DeclaredMember;
import dev.scenelink.processor.internal.declared.TypeUse;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A field or link property that a component or value class saves, before any check.
 *
 * @param owner the class that is saved, which declares or inherits the member
 * @param member the field or, for a link that has none, its annotated getter or setter
 * @param place where its problems are shown
 */
record SavedMember(
    DeclaredClass owner,
    String name,
    DeclaredMember member,
    Optional<DeclaredLink> link,
    Declaration place) {

  /**
   * What one class of the owner's hierarchy declares: its fields in order, then its other links.
   */
  static List<SavedMember> in(
      DeclaredClass declarer, DeclaredClass owner, Function<DeclaredMember, Declaration> placeOf) {
    Map<String, DeclaredLink> links = new LinkedHashMap<>();
    DeclaredLink.in(declarer).forEach(link -> links.put(link.name(), link));
    List<SavedMember> saved = new ArrayList<>();
    for (DeclaredMember field : declarer.members(DeclaredMember.Kind.FIELD)) {
      Optional<DeclaredLink> link = Optional.ofNullable(links.remove(field.name()));
      // A link is saved even if transient, or it would be lost when its target is in its own scene.
      if (!field.is(STATIC) && (!field.is(TRANSIENT) || link.isPresent())) {
        saved.add(new SavedMember(owner, field.name(), field, link, placeOf.apply(field)));
      }
    }
    for (DeclaredLink link : links.values()) {
      DeclaredMember method = link.place();
      if (!method.is(STATIC) && AccessorFinder.typeOf(method).isPresent()) {
        saved.add(
            new SavedMember(owner, link.name(), method, Optional.of(link), placeOf.apply(method)));
      }
    }
    return saved;
  }

  /** What the class inherits, from the top down, and then what it declares. */
  static List<SavedMember> withInherited(DeclaredClass type) {
    List<SavedMember> all = new ArrayList<>(in(type, type, field -> field));
    for (DeclaredClass superclass : type.superclasses()) {
      if (!FieldTypeRules.isPlatform(superclass)) {
        all.addAll(0, in(superclass, type, field -> type));
      }
    }
    return all;
  }

  DeclaredClass declarer() {
    return member.declarer();
  }

  /** The member's type as it is declared. */
  TypeUse declaredType() {
    return AccessorFinder.typeOf(member).orElseThrow();
  }

  /** The member's type, with the type arguments that the owner gives its superclasses. */
  TypeUse type() {
    return owner.asType().inherit(declarer(), declaredType());
  }

  boolean isFinal() {
    return member.isField() && member.is(FINAL);
  }

  boolean isWeak() {
    return link.filter(DeclaredLink::weak).isPresent();
  }

  @Override
  public String toString() {
    return member.toString();
  }
}
