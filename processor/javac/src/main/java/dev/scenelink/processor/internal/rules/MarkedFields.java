package dev.scenelink.processor.internal.rules;

import static javax.lang.model.element.Modifier.STATIC;

import dev.scenelink.processor.internal.declared.Declaration;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.declared.DeclaredMember;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The fields that have one annotation. A link is never among them, since it looks after itself. */
record MarkedFields(Class<? extends Annotation> mark) {
  /** Those that the class itself declares. */
  List<SavedMember> in(DeclaredClass type) {
    return in(type, type);
  }

  private List<SavedMember> in(DeclaredClass declarer, DeclaredClass owner) {
    List<DeclaredMember> marked =
        declarer.members(DeclaredMember.Kind.FIELD).stream()
            .filter(field -> field.has(mark))
            .toList();
    List<String> links =
        marked.isEmpty()
            ? List.of()
            : DeclaredLink.in(declarer).stream().map(DeclaredLink::name).toList();
    List<SavedMember> members = new ArrayList<>();
    for (DeclaredMember field : marked) {
      if (!links.contains(field.name())) {
        Declaration place = declarer.equals(owner) ? field : owner;
        members.add(new SavedMember(owner, field.name(), field, Optional.empty(), place));
      }
    }
    return members;
  }

  /** Those that the class inherits, from the top down, and then its own. */
  List<SavedMember> withInherited(DeclaredClass type) {
    List<SavedMember> all = new ArrayList<>(in(type));
    type.superclasses().forEach(superclass -> all.addAll(0, in(superclass, type)));
    return all;
  }

  /** Reports the class's own that are static, or that belong to a record. */
  boolean checkPlaces(DeclaredClass type, Reporter reporter) {
    List<SavedMember> misplaced =
        in(type).stream()
            .filter(saved -> saved.member().is(STATIC) || type.kind() == DeclaredClass.Kind.RECORD)
            .toList();
    misplaced.forEach(
        saved ->
            reporter.report(Problem.MISPLACED_FIELD, saved.place(), saved, mark.getSimpleName()));
    return misplaced.isEmpty();
  }
}
