package dev.scenelink.processor.internal.rules;

import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import dev.scenelink.annotations.LevelProperty;
import dev.scenelink.annotations.LevelType;
import dev.scenelink.processor.internal.declared.Declaration;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.declared.DeclaredMember;
import dev.scenelink.processor.internal.declared.TypeUse;
import dev.scenelink.processor.internal.model.ClassPlan;
import dev.scenelink.processor.internal.model.Described;
import dev.scenelink.processor.internal.model.Described.Kind;
import dev.scenelink.processor.internal.model.Link;
import dev.scenelink.processor.internal.model.RuntimeTypes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks a class marked {@code @LevelType}, and describes it for editors and for the check. */
final class LevelTypeRules {
  /** An engine gives every object one of these, whatever its class. */
  private static final Pattern ANY_TARGET =
      Pattern.compile(
          "java\\.lang\\.Object|com\\.jme3\\..*|com\\.(artemis|badlogic\\.ashley\\.core|github\\.quillraven\\.fleks)\\.Entity");

  private final Reporter reporter;
  private final DefaultValues defaults;

  /** For what other rules report, and this only describes. */
  private final Reporter silent = new Reporter((kind, message, place) -> {});

  private final AccessorFinder accessors;
  private final Map<DeclaredClass, Described> nested = new HashMap<>();
  private final Set<DeclaredMember> reported = new HashSet<>();

  LevelTypeRules(Reporter reporter, AccessorFinder accessors, DefaultValues defaults) {
    this.reporter = reporter;
    this.accessors = accessors;
    this.defaults = defaults;
  }

  ClassPlan plan(DeclaredClass type) {
    type.interfaces().forEach(TypeUse::requireResolved);
    List<Described.Property> properties = new ArrayList<>();
    for (SavedMember saved : DeclaredProperty.FIELDS.withInherited(type)) {
      if (!saved.member().is(STATIC) && isValue(saved)) {
        describe(saved, saved.place(), List.of()).ifPresent(properties::add);
      }
    }
    Reach reach = new Reach(type);
    reach.checkNameable(type.asType(), type, reporter);
    boolean takesObject =
        type.members(DeclaredMember.Kind.CONSTRUCTOR).stream()
            .map(DeclaredMember::parameters)
            .filter(parameters -> parameters.size() == 1)
            .anyMatch(
                one ->
                    one.get(0).erasedName().equals(RuntimeTypes.LEVEL_OBJECT)
                        && reach.canCreate(type, one));
    if (type.kind() == DeclaredClass.Kind.OBJECT || (!takesObject && !reach.canCreate(type))) {
      reporter.report(Problem.LEVEL_TYPE_CONSTRUCTOR, type, type);
    }
    String given = String.join("", type.valuesOf(LevelType.class, "value")).strip();
    String name = given.isEmpty() ? type.className().simpleName() : given;
    return new ClassPlan.Factory(
        new Described.Type(type.className(), name, supertypesOf(type), properties, linksOf(type)),
        takesObject);
  }

  /** Whether the codecs' rules accept the field, with all that it holds. */
  private boolean isValue(SavedMember saved) {
    Reporter trial = new Reporter((kind, message, place) -> {});
    DeclaredClass home = saved.declarer();
    SavedMember own =
        new SavedMember(home, saved.name(), saved.member(), Optional.empty(), saved.member());
    new CodecPlanner(trial, accessors, Purpose.LEVEL, home, home.className(), new ArrayList<>())
        .planOwn(List.of(own), DeclaredProperty::namesOf);
    return !trial.failed();
  }

  private static List<String> supertypesOf(DeclaredClass type) {
    return type.asType()
        .withSupertypes()
        .skip(1)
        .map(supertype -> supertype.declaration().className())
        .filter(name -> !name.equals(ClassName.OBJECT))
        .map(ClassName::reflectionName)
        .distinct()
        .sorted()
        .toList();
  }

  private List<Described.LinkField> linksOf(DeclaredClass type) {
    LinkRules rules = new LinkRules(silent, accessors);
    return DeclaredLink.withInherited(type).stream()
        .flatMap(link -> rules.plan(link).stream())
        .map(
            link ->
                new Described.LinkField(
                    Stream.concat(Stream.of(link.name()), link.formerNames().stream()).toList(),
                    Optional.of(link.target())
                        .filter(target -> !ANY_TARGET.matcher(target.canonicalName()).matches()),
                    link.shape() == Link.Shape.ARRAY || link.shape() == Link.Shape.LIST,
                    link.optional()))
        .toList();
  }

  /**
   * Describes one property.
   *
   * @param place the level type's own field that leads to it, or the level type
   * @param around the nested classes that it is in
   */
  private Optional<Described.Property> describe(
      SavedMember saved, Declaration place, List<DeclaredClass> around) {
    DeclaredProperty property = DeclaredProperty.of(saved).orElseThrow();
    Optional<Described> holds = Optional.empty();
    if (property.kind() == Kind.ENUM) {
      holds = Optional.of(constantsOf(property.held()));
    } else if (property.kind() == Kind.CLASS && around.contains(property.held())) {
      reporter.report(Problem.PROPERTY_CYCLE, place, saved, property.held());
      return Optional.empty();
    } else if (property.kind() == Kind.CLASS || property.kind() == Kind.POINT) {
      holds = Optional.of(nestedOf(property.held(), place, around));
    }
    return Optional.of(
        new Described.Property(
            DeclaredProperty.namesOf(saved),
            property.kind(),
            property.isList(),
            property.max(),
            holds,
            defaultOf(property, place)));
  }

  private Described constantsOf(DeclaredClass type) {
    return new Described.Constants(
        type.className(),
        type.members(DeclaredMember.Kind.ENUM_CONSTANT).stream().map(DeclaredMember::name).toList(),
        EnumRules.plan(type, type, silent).renamed());
  }

  private Described nestedOf(DeclaredClass type, Declaration place, List<DeclaredClass> around) {
    Described known = nested.get(type);
    if (known == null) {
      List<DeclaredClass> path = Stream.concat(around.stream(), Stream.of(type)).toList();
      List<Described.Property> properties = new ArrayList<>();
      DeclaredProperty.membersOf(type)
          .forEach(saved -> describe(saved, place, path).ifPresent(properties::add));
      known = new Described.Nested(type.className(), properties);
      nested.put(type, known);
    }
    return known;
  }

  private @Nullable Object defaultOf(DeclaredProperty property, Declaration place) {
    SavedMember saved = property.saved();
    Optional<String> text = property.defaultText();
    try {
      if (text.isPresent()) {
        return defaults.stated(property, text.get());
      }
      return !saved.member().has(LevelProperty.class)
              && DeclaredProperty.kindOfClass(saved.owner()) == Kind.POINT
          ? defaults.origin(property)
          : defaults.learned(property);
    } catch (DefaultValues.Unclear e) {
      // A stated one that is wrong is reported with its own class.
      if (text.isEmpty() && reported.add(saved.member())) {
        reporter.report(Problem.UNKNOWN_DEFAULT, place, saved, e.why);
      }
      return null;
    }
  }
}
