package dev.scenelink.processor.codec;

import com.palantir.javapoet.ClassName;
import dev.scenelink.processor.codec.SavedClass.Section;
import dev.scenelink.processor.pipeline.Classes;
import dev.scenelink.processor.pipeline.Problem;
import dev.scenelink.processor.pipeline.Reporter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Reads what one generated class saves: a component or a superclass, and the values in it. */
final class ClassReader {
  private static final Set<String> RESERVED = Set.of("m_GameObject", "m_Script");
  private static final Set<String> STATELESS = Set.of("java.lang.Object", "java.lang.Record");

  private final ProcessingEnvironment environment;
  private final Reporter reporter;
  private final TypeElement home;
  private final ClassName name;
  private final List<CodecFile> helpers;
  private final AccessReader access;
  private final TypeReader types;
  private final Set<TypeElement> seenValues = new HashSet<>();
  private final List<SavedClass> values = new ArrayList<>();

  /**
   * Reads for the class {@code name}, which is generated in the package of {@code home}.
   *
   * @param helpers receives the classes that must be generated in superclasses' packages
   */
  ClassReader(
      ProcessingEnvironment environment,
      Reporter reporter,
      TypeElement home,
      ClassName name,
      List<CodecFile> helpers) {
    this.environment = environment;
    this.reporter = reporter;
    this.home = home;
    this.name = name;
    this.helpers = helpers;
    this.access = new AccessReader(environment, reporter, home);
    this.types = new TypeReader(environment, reporter, home, this::readValue);
  }

  CodecFile readComponent() {
    return new CodecFile(name, readClass(home, Optional.empty()), values);
  }

  private void readValue(TypeElement type, Element usedAt) {
    if (seenValues.add(type)) {
      values.add(readClass(type, Optional.of(usedAt)));
    }
  }

  /**
   * Reads a class with all that it inherits.
   *
   * @param usedAt for a value class, the component's field that leads to it. Problems are shown
   *     there, since the class may have no source.
   */
  private SavedClass readClass(TypeElement type, Optional<Element> usedAt) {
    Deque<TypeElement> hierarchy = new ArrayDeque<>(List.of(type));
    for (TypeElement superclass : Classes.superclassesOf(type)) {
      if (TypeReader.isPlatform(superclass)) {
        // The compiler may hide a platform class's private fields, which would be lost in silence.
        if (!STATELESS.contains(superclass.getQualifiedName().toString())) {
          reporter.report(Problem.PLATFORM_SUPERCLASS, usedAt.orElse(type), type, superclass);
        }
        break;
      }
      hierarchy.push(superclass);
    }
    Map<String, Member> byKey = new HashMap<>();
    List<Section> sections = new ArrayList<>();
    for (TypeElement declarer : hierarchy) {
      List<Site> sites = new ArrayList<>();
      for (Member member : Member.in(declarer)) {
        Element place = usedAt.orElse(declarer.equals(type) ? member.element() : type);
        sites.add(new Site(type, member, keysOf(member, byKey, place, usedAt.isEmpty()), place));
      }
      if (!sites.isEmpty()) {
        sections.add(readSection(declarer, sites));
      }
    }
    return new SavedClass(ClassName.get(type), type.getKind() == ElementKind.RECORD, sections);
  }

  private List<String> keysOf(
      Member member, Map<String, Member> byKey, Element place, boolean inComponent) {
    String key = member.name();
    Member earlier = byKey.putIfAbsent(key, member);
    if (earlier != null && (earlier.isWeak() || member.isWeak())) {
      key = ClassName.get(member.declarer()).reflectionName() + "#" + key;
    } else if (earlier != null && (earlier.link().isEmpty() || member.link().isEmpty())) {
      reporter.report(Problem.FIELD_NAME, place, member, earlier);
    } else if (inComponent && RESERVED.contains(key)) {
      reporter.report(Problem.FIELD_NAME, place, member, "a field of the scene format");
    }
    List<String> keys = new ArrayList<>(List.of(key));
    member.link().ifPresent(link -> keys.addAll(link.formerNames()));
    return keys;
  }

  private Section readSection(TypeElement declarer, List<Site> sites) {
    if (declarer.equals(sites.get(0).owner()) || sites.stream().noneMatch(access::needsHelper)) {
      return new Section(readFields(sites), Optional.empty());
    }
    // Named for its user too, so that two components, or two jars, never generate one class.
    String user =
        ClassName.get(sites.get(0).owner()).reflectionName() + " " + name.reflectionName();
    ClassName declared = ClassName.get(declarer);
    ClassName helper =
        ClassName.get(
            declared.packageName(),
            "%s_SceneFields%08x"
                .formatted(String.join("$", declared.simpleNames()), user.hashCode()));
    ClassReader reader = new ClassReader(environment, reporter, declarer, helper, helpers);
    Section own = new Section(reader.readFields(sites), Optional.empty());
    helpers.add(
        new CodecFile(helper, new SavedClass(declared, false, List.of(own)), reader.values));
    return new Section(List.of(), Optional.of(helper));
  }

  private List<SavedField> readFields(List<Site> sites) {
    List<SavedField> fields = new ArrayList<>();
    for (Site site : sites) {
      types.read(site).flatMap(type -> access.read(site, type)).ifPresent(fields::add);
    }
    return fields;
  }
}
