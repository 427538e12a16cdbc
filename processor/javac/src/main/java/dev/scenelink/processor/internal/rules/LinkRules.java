package dev.scenelink.processor.internal.rules;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.declared.DeclaredMember;
import dev.scenelink.processor.internal.declared.Initial;
import dev.scenelink.processor.internal.declared.TypeUse;
import dev.scenelink.processor.internal.model.Link;
import dev.scenelink.processor.internal.model.RuntimeTypes;
import dev.scenelink.processor.internal.model.Setter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks one link on its own, and works out how generated code reaches it. */
final class LinkRules {
  private static final Pattern NON_NULL = Pattern.compile("(.*\\.)?(NotNull|NonNull|Nonnull)");

  private final Reporter reporter;
  private final AccessorFinder finder;

  LinkRules(Reporter reporter, AccessorFinder finder) {
    this.reporter = reporter;
    this.finder = finder;
  }

  Optional<Link> plan(DeclaredLink link) {
    Optional<Problem> misplaced = misplacement(link);
    if (misplaced.isPresent()) {
      reporter.report(misplaced.get(), link.place(), link);
      return Optional.empty();
    }
    TypeUse type = AccessorFinder.typeOf(link.place()).orElseThrow().requireResolved();
    if (isValueClass(type)) {
      reporter.report(Problem.LINK_TYPE, link.place(), link, type + ", a value class");
      return Optional.empty();
    }
    boolean wrapped = holdsLinks(type);
    boolean isFinal =
        wrapped && link.holder().field(link.name()).filter(f -> f.is(FINAL)).isPresent();
    Optional<Link.Accessors> accessors =
        needsAccessors(link)
                && !(wrapped
                    && lateinitField(link).filter(new Reach(link.holder())::canUse).isPresent())
            ? accessors(link, type, isFinal)
            : Optional.empty();
    Link.Shape shape = shapeOf(type);
    Optional<ClassName> target =
        shape == Link.Shape.HANDLE ? Optional.of(ClassName.OBJECT) : target(link, type, shape);
    boolean mustTakeNull =
        wrapped
            ? accessors.isPresent() && lateinitField(link).isPresent()
            : shape == Link.Shape.SINGLE;
    if (mustTakeNull && target.isPresent() && isNonNull(link, type)) {
      reporter.report(Problem.NON_NULL_LINK, link.place(), link);
    }
    if (shape == Link.Shape.HANDLE && startsAsAnEntity(link.place())) {
      reporter.report(Problem.HANDLE_START, link.place(), link);
    }
    return target.map(
        found ->
            new Link(
                link.name(),
                shape,
                found,
                wrapped,
                isFinal,
                link.weak(),
                link.optional(),
                link.formerNames(),
                accessors));
  }

  private static Optional<Problem> misplacement(DeclaredLink link) {
    for (DeclaredMember member : link.members()) {
      if (member.is(STATIC)) {
        return Optional.of(Problem.STATIC_LINK);
      } else if (link.holder().kind() == DeclaredClass.Kind.RECORD) {
        return Optional.of(Problem.RECORD_LINK);
      } else if (link.holder().kind() == DeclaredClass.Kind.INTERFACE) {
        return Optional.of(Problem.INTERFACE_LINK);
      } else if (member.isField()
          && member.is(FINAL)
          && !holdsLinks(member.type().requireResolved())) {
        return Optional.of(Problem.FINAL_LINK);
      } else if (AccessorFinder.typeOf(member).isEmpty()) {
        return Optional.of(Problem.NOT_A_PROPERTY);
      }
    }
    return Optional.empty();
  }

  /** Whether the type is {@code Link}, or an array or {@code List} of it. */
  static boolean holdsLinks(TypeUse type) {
    if (type instanceof TypeUse.OfArray array) {
      return holdsLinks(array.element());
    }
    return shapeOf(type) == Link.Shape.LIST
        ? elementOf((TypeUse.OfClass) type).filter(LinkRules::isLink).isPresent()
        : isLink(type);
  }

  private static boolean isLink(TypeUse type) {
    return type.erased()
        .declaredClass()
        .filter(c -> c.className().equals(RuntimeTypes.LINK))
        .isPresent();
  }

  /**
   * The field of a {@code lateinit var}, whose getter throws where the field gives null. No other
   * Kotlin property has both accessors and a field that is not private.
   */
  private static Optional<DeclaredMember> lateinitField(DeclaredLink link) {
    return link.holder()
        .field(link.name())
        .filter(field -> link.holder().isKotlin() && !field.is(PRIVATE));
  }

  private static boolean needsAccessors(DeclaredLink link) {
    return link.isProperty() || !new Reach(link.holder()).canUse(link.place());
  }

  private Optional<Link.Accessors> accessors(DeclaredLink link, TypeUse type, boolean isFinal) {
    Reach reach = new Reach(link.holder());
    AccessorFinder.Property property = propertyOf(link, type);
    Optional<String> getter = finder.getter(property, reach);
    Optional<Setter> setter = finder.setter(property, reach);
    if (getter.isPresent() && (setter.isPresent() || isFinal)) {
      return Optional.of(new Link.Accessors(getter.get(), setter));
    }
    List<String> missing = new ArrayList<>();
    if (getter.isEmpty()) {
      missing.add("'%s %s()'".formatted(type, BeanNames.prefixed("get", link.name())));
    }
    if (setter.isEmpty() && !isFinal) {
      missing.add("'void %s(%s)'".formatted(BeanNames.prefixed("set", link.name()), type));
    }
    reporter.report(Problem.MISSING_ACCESSOR, link.place(), link, String.join(" and ", missing));
    return Optional.empty();
  }

  private static AccessorFinder.Property propertyOf(DeclaredLink link, TypeUse type) {
    return new AccessorFinder.Property(
        link.holder(), link.name(), type, link.holder().field(link.name()), link.members());
  }

  private static Link.Shape shapeOf(TypeUse type) {
    if (type.is(TypeName.INT)) {
      return Link.Shape.HANDLE;
    } else if (type instanceof TypeUse.OfArray) {
      return Link.Shape.ARRAY;
    }
    return type instanceof TypeUse.OfClass && type.erasedName().equals(ClassName.get(List.class))
        ? Link.Shape.LIST
        : Link.Shape.SINGLE;
  }

  private Optional<ClassName> target(DeclaredLink link, TypeUse type, Link.Shape shape) {
    Optional<TypeUse> element =
        switch (shape) {
          case ARRAY -> Optional.of(((TypeUse.OfArray) type).element());
          case LIST -> elementOf((TypeUse.OfClass) type);
          default -> Optional.of(type);
        };
    if (holdsLinks(type)) {
      if (shape == Link.Shape.ARRAY) {
        reporter.report(Problem.LINK_ARRAY, link.place(), link, type);
        return Optional.empty();
      } else if (!(element.orElseThrow() instanceof TypeUse.OfClass wrapper)
          || wrapper.arguments().isEmpty()) {
        reporter.report(Problem.RAW_LINK, link.place(), link);
        return Optional.empty();
      } else {
        element = elementOf(wrapper);
      }
    }
    if (element.isEmpty()) {
      return Optional.of(ClassName.OBJECT);
    }
    if (!(element.get().erased().requireResolved() instanceof TypeUse.OfClass target)
        || isLink(target)
        || isContainer(target)
        || isValueClass(target)) {
      reporter.report(Problem.LINK_TYPE, link.place(), link, type);
      return Optional.empty();
    }
    new Reach(link.holder()).checkNameable(target, link.place(), reporter);
    return Optional.of(target.declaration().className());
  }

  /** What may be put into a list or a {@code Link}, or empty where that is any object. */
  private static Optional<TypeUse> elementOf(TypeUse.OfClass list) {
    return list.arguments().stream()
        .findFirst()
        .flatMap(item -> item instanceof TypeUse.Wildcard any ? any.bound() : Optional.of(item));
  }

  private static boolean isValueClass(TypeUse type) {
    return type.declaredClass().filter(c -> c.kind() == DeclaredClass.Kind.VALUE_CLASS).isPresent();
  }

  /**
   * Whoever annotates a library's collection means its elements. The collection itself would be
   * taken as one target that is in no scene, and would never be linked.
   */
  private static boolean isContainer(TypeUse.OfClass type) {
    String name = type.declaration().className().canonicalName();
    return Stream.of(
                "java.", "kotlin.collections.", "com.badlogic.gdx.utils.", "com.artemis.utils.")
            .anyMatch(name::startsWith)
        && Stream.of("java.lang.Iterable", "java.util.Map", "java.util.Optional")
            .anyMatch(container -> type.asSupertype(container).isPresent());
  }

  /**
   * Kotlin marks the getter of a {@code lateinit var}, and not its field. Such a link works as long
   * as generated code can use the field, where null means that it is not initialized.
   */
  private boolean isNonNull(DeclaredLink link, TypeUse type) {
    Optional<DeclaredMember> getter =
        link.holder().isKotlin() && needsAccessors(link)
            ? finder.declaredGetter(propertyOf(link, type), new Reach(link.holder()))
            : Optional.empty();
    return Stream.concat(link.members().stream().filter(DeclaredMember::isField), getter.stream())
        .flatMap(member -> member.annotations().stream())
        .anyMatch(annotation -> NON_NULL.matcher(annotation.name()).matches());
  }

  /** A value that cannot be read is given the benefit of the doubt. */
  private static boolean startsAsAnEntity(DeclaredMember handle) {
    return handle.isField()
        && handle.initial().orElse(new Initial.Literal(0L)) instanceof Initial.Literal start
        && !start.equals(new Initial.Literal(-1L));
  }
}
