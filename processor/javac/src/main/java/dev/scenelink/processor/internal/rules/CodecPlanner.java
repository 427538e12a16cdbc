package dev.scenelink.processor.internal.rules;

import com.palantir.javapoet.ClassName;
import dev.scenelink.processor.internal.declared.Declaration;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.declared.DeclaredMember;
import dev.scenelink.processor.internal.model.ClassPlan;
import dev.scenelink.processor.internal.model.CodecFile;
import dev.scenelink.processor.internal.model.SavedClass;
import dev.scenelink.processor.internal.model.SavedField;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Plans what one generated class saves: some fields of a class, and the values in it. */
final class CodecPlanner {
  private static final Set<String> STATELESS = Set.of("java.lang.Object", "java.lang.Record");

  private final Reporter reporter;
  private final AccessorFinder accessors;
  private final Purpose purpose;
  private final DeclaredClass home;
  private final ClassName name;
  private final List<CodecFile> helpers;
  private final FieldAccessRules access;
  private final FieldTypeRules types;
  private final Set<DeclaredClass> seenValues = new HashSet<>();
  private final List<SavedClass> values = new ArrayList<>();

  /**
   * Plans the class {@code name}, which is generated in the package of {@code home}.
   *
   * @param helpers receives the classes that must be generated in superclasses' packages
   */
  CodecPlanner(
      Reporter reporter,
      AccessorFinder accessors,
      Purpose purpose,
      DeclaredClass home,
      ClassName name,
      List<CodecFile> helpers) {
    this.reporter = reporter;
    this.accessors = accessors;
    this.purpose = purpose;
    this.home = home;
    this.name = name;
    this.helpers = helpers;
    this.types = new FieldTypeRules(reporter, purpose, new Reach(home), this::planValue);
    this.access = new FieldAccessRules(reporter, purpose, accessors, new Reach(home), types);
  }

  CodecFile planComponent() {
    return new CodecFile(name, planClass(home, Optional.empty()), values);
  }

  /** Plans some of the fields that the class itself declares. */
  CodecFile planOwn(List<SavedMember> members, Function<SavedMember, List<String>> keys) {
    SavedClass.Section own = planFields(members, keys, SavedClass.Creation.BY_FIELDS);
    return new CodecFile(
        name,
        new SavedClass(home.className(), SavedClass.Creation.BY_FIELDS, List.of(own)),
        values);
  }

  List<CodecFile> helpers() {
    return helpers;
  }

  private void planValue(DeclaredClass type, Declaration usedAt) {
    if (seenValues.add(type)) {
      values.add(planClass(type, Optional.of(usedAt)));
    }
  }

  /**
   * Plans a class with all that it inherits.
   *
   * @param usedAt for a value class, the component's field that leads to it. Problems are shown
   *     there, since the class may have no source.
   */
  private SavedClass planClass(DeclaredClass type, Optional<Declaration> usedAt) {
    List<List<SavedMember>> byDeclarer = new ArrayList<>();
    for (DeclaredClass declarer : hierarchyOf(type, usedAt.orElse(type))) {
      byDeclarer.add(
          SavedMember.in(declarer, type, own -> usedAt.orElse(declarer.equals(type) ? own : type)));
    }
    if (purpose == Purpose.LEVEL) {
      List<DeclaredMember> shown =
          DeclaredProperty.membersOf(type).stream().map(SavedMember::member).toList();
      byDeclarer.forEach(members -> members.removeIf(saved -> !shown.contains(saved.member())));
    }
    byDeclarer.removeIf(List::isEmpty);
    SavedKeys keys =
        new SavedKeys(
            byDeclarer.stream().flatMap(List::stream).toList(), usedAt.isEmpty(), reporter);
    SavedClass.Creation creation =
        usedAt.isPresent() || type.kind() == DeclaredClass.Kind.RECORD
            ? types.creationOf(type)
            : SavedClass.Creation.BY_FIELDS;
    List<SavedClass.Section> sections =
        byDeclarer.stream()
            .map(
                members ->
                    planSection(
                        members,
                        purpose == Purpose.LEVEL ? DeclaredProperty::namesOf : keys::of,
                        creation))
            .toList();
    return new SavedClass(type.className(), creation, sections);
  }

  /** The class and its superclasses, from the top down, but for those of the JDK. */
  private Deque<DeclaredClass> hierarchyOf(DeclaredClass type, Declaration place) {
    Deque<DeclaredClass> hierarchy = new ArrayDeque<>(List.of(type));
    for (DeclaredClass superclass : type.superclasses()) {
      if (FieldTypeRules.isPlatform(superclass)) {
        // The compiler may hide a platform class's private fields, which would be lost in silence.
        if (!STATELESS.contains(superclass.className().canonicalName())) {
          reporter.report(Problem.PLATFORM_SUPERCLASS, place, type, superclass);
        }
        break;
      }
      hierarchy.push(superclass);
    }
    return hierarchy;
  }

  private SavedClass.Section planSection(
      List<SavedMember> members,
      Function<SavedMember, List<String>> keys,
      SavedClass.Creation creation) {
    DeclaredClass owner = members.get(0).owner();
    DeclaredClass declarer = members.get(0).declarer();
    if (declarer.equals(owner) || members.stream().noneMatch(access::needsHelper)) {
      return planFields(members, keys, creation);
    }
    // The name depends on its user too, so two components or two jars never generate one class.
    String user = owner.className().reflectionName() + " " + name.reflectionName();
    ClassName helper =
        ClassPlan.beside(declarer.className(), "_SceneFields%08x".formatted(user.hashCode()));
    CodecPlanner planner =
        new CodecPlanner(reporter, accessors, purpose, declarer, helper, helpers);
    List<SavedClass.Section> own = List.of(planner.planFields(members, keys, creation));
    helpers.add(
        new CodecFile(helper, new SavedClass(declarer.className(), creation, own), planner.values));
    return new SavedClass.Section(List.of(), Optional.of(helper));
  }

  private SavedClass.Section planFields(
      List<SavedMember> members,
      Function<SavedMember, List<String>> keys,
      SavedClass.Creation creation) {
    List<SavedField> fields = new ArrayList<>();
    for (SavedMember member : members) {
      types
          .plan(member)
          .flatMap(type -> access.plan(member, keys.apply(member), type, creation))
          .ifPresent(fields::add);
    }
    return new SavedClass.Section(fields, Optional.empty());
  }
}
