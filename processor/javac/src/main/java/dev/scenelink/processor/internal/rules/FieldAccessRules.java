package dev.scenelink.processor.internal.rules;

import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.declared.DeclaredMember;
import dev.scenelink.processor.internal.declared.Initial;
import dev.scenelink.processor.internal.declared.TypeUse;
import dev.scenelink.processor.internal.model.SavedClass;
import dev.scenelink.processor.internal.model.SavedField;
import dev.scenelink.processor.internal.model.SavedType;
import dev.scenelink.processor.internal.model.Setter;
import java.util.List;
import java.util.Optional;

/** Works out how a generated codec gets and sets a member. */
final class FieldAccessRules {
  private final Reporter reporter;
  private final Purpose purpose;
  private final AccessorFinder finder;
  private final Reach reach;
  private final FieldTypeRules types;

  FieldAccessRules(
      Reporter reporter,
      Purpose purpose,
      AccessorFinder finder,
      Reach reach,
      FieldTypeRules types) {
    this.reporter = reporter;
    this.purpose = purpose;
    this.finder = finder;
    this.reach = reach;
    this.types = types;
  }

  /** Whether only code in the package of the member's class could reach it. */
  boolean needsHelper(SavedMember saved) {
    return !isDirect(saved)
        && !saved.declarer().packageName().equals(reach.home().packageName())
        && (getter(saved).isEmpty() || (setter(saved).isEmpty() && !saved.isFinal()))
        && (!saved.member().is(PRIVATE) || saved.link().isPresent());
  }

  Optional<SavedField> plan(
      SavedMember saved, List<String> keys, SavedType type, SavedClass.Creation creation) {
    boolean byFields = creation == SavedClass.Creation.BY_FIELDS;
    boolean filled = saved.isFinal() && byFields;
    Optional<String> getter = Optional.empty();
    Optional<Setter> setter = Optional.empty();
    if (saved.declarer().kind() == DeclaredClass.Kind.RECORD) {
      getter = Optional.of(saved.name());
    } else if (filled && !types.canBeFilled(saved.type())) {
      return refuse(Problem.FINAL_FIELD, saved);
    } else if (filled && saved.link().isEmpty() && startsAsAConstant(saved.member())) {
      return refuse(Problem.SHARED_VALUE, saved);
    } else if (!isDirect(saved)) {
      getter = getter(saved);
      setter = setter(saved);
      if (getter.isEmpty() || (setter.isEmpty() && byFields && !filled)) {
        return refuse(Problem.UNREACHABLE_FIELD, saved);
      }
    }
    Optional<ClassName> hiddenIn =
        isHidden(saved) ? Optional.of(saved.declarer().className()) : Optional.empty();
    SavedField.Lookup lookup =
        purpose == Purpose.LEVEL
            ? DeclaredProperty.of(saved).orElseThrow().lookup()
            : SavedField.Lookup.PLAIN;
    return Optional.of(
        new SavedField(saved.name(), keys, type, hiddenIn, getter, setter, filled, lookup));
  }

  /** A name that starts with a capital is taken for that of a class or an imported constant. */
  private static boolean startsAsAConstant(DeclaredMember field) {
    if (!(field.initial().orElse(Initial.COMPUTED) instanceof Initial.Name start)) {
      return false;
    }
    return start.qualifier().isEmpty()
        ? Character.isUpperCase(start.name().charAt(0))
            || field.declarer().field(start.name()).filter(own -> own.is(STATIC)).isPresent()
        : Character.isUpperCase(start.qualifier().charAt(0));
  }

  /** A link's mistakes are reported where links are checked. */
  private Optional<SavedField> refuse(Problem problem, SavedMember saved) {
    if (saved.link().isEmpty()) {
      reporter.report(problem, saved.place(), saved, purpose.wayOut(saved));
    }
    return Optional.empty();
  }

  private boolean isDirect(SavedMember saved) {
    return saved.link().filter(DeclaredLink::isProperty).isEmpty()
        && reach.canUse(saved.member())
        && (!isHidden(saved) || reach.canName(saved.declarer()));
  }

  /** Whether {@code owner.name} may mean another field, or none, so that a cast is needed. */
  private boolean isHidden(SavedMember saved) {
    if (!saved.member().isField() || saved.declarer().equals(saved.owner()) || isInHelper(saved)) {
      return false;
    }
    List<DeclaredClass> above =
        saved.declarer().asType().withSupertypes().map(TypeUse.OfClass::declaration).toList();
    boolean leavesPackage = saved.member().is(PUBLIC) || saved.member().is(PROTECTED);
    return saved
        .owner()
        .asType()
        .withSupertypes()
        .map(TypeUse.OfClass::declaration)
        .filter(below -> !above.contains(below))
        .anyMatch(
            below ->
                below.field(saved.name()).isPresent()
                    || (!leavesPackage
                        && below.kind() != DeclaredClass.Kind.INTERFACE
                        && !below.packageName().equals(saved.declarer().packageName())));
  }

  private Optional<String> getter(SavedMember saved) {
    return finder.getter(propertyOf(saved), reach);
  }

  private Optional<Setter> setter(SavedMember saved) {
    return finder.setter(propertyOf(saved), reach);
  }

  /** A helper's methods take the superclass, since they may not be able to name the owner. */
  private AccessorFinder.Property propertyOf(SavedMember saved) {
    return new AccessorFinder.Property(
        isInHelper(saved) ? saved.declarer() : saved.owner(),
        saved.name(),
        isInHelper(saved) ? saved.declaredType() : saved.type(),
        Optional.of(saved.member()).filter(DeclaredMember::isField),
        saved.link().map(DeclaredLink::members).orElse(List.of()));
  }

  private boolean isInHelper(SavedMember saved) {
    return reach.home().equals(saved.declarer()) && !reach.home().equals(saved.owner());
  }
}
