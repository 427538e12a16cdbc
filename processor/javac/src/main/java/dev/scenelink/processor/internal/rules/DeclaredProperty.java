package dev.scenelink.processor.internal.rules;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.scenelink.annotations.Formerly;
import dev.scenelink.annotations.LevelProperty;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.declared.TypeUse;
import dev.scenelink.processor.internal.model.Described.Kind;
import dev.scenelink.processor.internal.model.SavedField;
import dev.scenelink.processor.internal.model.SavedType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A field as an editor sees it.
 *
 * @param element the type of the field or, if it is a list, of its elements
 */
record DeclaredProperty(SavedMember saved, Kind kind, boolean isList, TypeUse element) {
  static final MarkedFields FIELDS = new MarkedFields(LevelProperty.class);

  private static final String NO_DEFAULT = "\0";
  private static final Map<TypeName, Long> WHOLE_NUMBERS =
      Map.of(
          TypeName.BYTE, (long) Byte.MAX_VALUE,
          TypeName.SHORT, (long) Short.MAX_VALUE,
          TypeName.INT, (long) Integer.MAX_VALUE,
          TypeName.LONG, Long.MAX_VALUE);

  /** The property, unless no editor has values of its type. */
  static Optional<DeclaredProperty> of(SavedMember saved) {
    Optional<TypeUse> element = elementOf(saved.type());
    TypeUse type = element.orElse(saved.type());
    if (elementOf(type).isPresent()) {
      return Optional.empty();
    }
    return kindOf(type.erased())
        .flatMap(kind -> asMarked(saved, kind, type))
        .map(kind -> new DeclaredProperty(saved, kind, element.isPresent(), type.erased()));
  }

  /** What an editor shows of a nested class: its marked fields or, if it has none, all. */
  static List<SavedMember> membersOf(DeclaredClass nested) {
    List<SavedMember> all = SavedMember.withInherited(nested);
    List<SavedMember> marked =
        all.stream().filter(saved -> saved.member().has(LevelProperty.class)).toList();
    boolean needsAll =
        nested.kind() == DeclaredClass.Kind.DATA_CLASS
            && all.stream().anyMatch(SavedMember::isFinal);
    return marked.isEmpty() || needsAll ? all : marked;
  }

  /** The name in the editor, and then the former ones. */
  static List<String> namesOf(SavedMember saved) {
    String given = String.join("", saved.member().valuesOf(LevelProperty.class, "value"));
    return Stream.concat(
            Stream.of(given.isEmpty() ? saved.name() : given),
            saved.member().valuesOf(Formerly.class, "value").stream())
        .distinct()
        .toList();
  }

  private static Optional<TypeUse> elementOf(TypeUse type) {
    if (type instanceof TypeUse.OfArray array) {
      return Optional.of(array.element());
    } else if (type instanceof TypeUse.OfClass named
        && FieldTypeRules.LISTS.contains(named.declaration().className().canonicalName())) {
      return named.arguments().stream()
          .findFirst()
          .flatMap(item -> item instanceof TypeUse.Wildcard any ? any.bound() : Optional.of(item));
    }
    return Optional.empty();
  }

  private static TypeName unboxed(TypeUse type) {
    TypeName name = type.erasedName();
    return name.isBoxedPrimitive() ? name.unbox() : name;
  }

  private static Optional<Kind> kindOf(TypeUse type) {
    TypeName name = unboxed(type);
    if (name.equals(TypeName.BOOLEAN)) {
      return Optional.of(Kind.BOOL);
    } else if (isNumber(type)) {
      return Optional.of(WHOLE_NUMBERS.containsKey(name) ? Kind.INT : Kind.FLOAT);
    } else if (name.equals(ClassName.get(String.class))) {
      return Optional.of(Kind.STRING);
    }
    return type.declaredClass()
        .filter(declared -> !name.isPrimitive())
        .map(DeclaredProperty::kindOfClass);
  }

  private static boolean isNumber(TypeUse type) {
    return unboxed(type).isPrimitive()
        && !List.of(TypeName.BOOLEAN, TypeName.CHAR).contains(unboxed(type));
  }

  /** Colours and points are known by their fields, so those of any engine will do. */
  static Kind kindOfClass(DeclaredClass type) {
    if (type.kind() == DeclaredClass.Kind.ENUM) {
      return Kind.ENUM;
    }
    List<SavedMember> fields = membersOf(type);
    List<String> names = fields.stream().map(field -> namesOf(field).get(0)).toList();
    if (names.equals(List.of("r", "g", "b", "a"))
        && fields.stream().allMatch(field -> field.type().is(TypeName.FLOAT))) {
      return Kind.COLOR;
    }
    boolean hasAxes = names.equals(List.of("x", "y")) || names.equals(List.of("x", "y", "z"));
    return hasAxes && fields.stream().allMatch(field -> isNumber(field.type()))
        ? Kind.POINT
        : Kind.CLASS;
  }

  private static Optional<Kind> asMarked(SavedMember saved, Kind kind, TypeUse type) {
    boolean isColor = saved.member().valuesOf(LevelProperty.class, "color").contains("true");
    if (saved.member().valuesOf(LevelProperty.class, "file").contains("true")) {
      return Optional.of(Kind.FILE).filter(file -> kind == Kind.STRING && !isColor);
    } else if (isColor) {
      return Optional.of(Kind.COLOR)
          .filter(
              color ->
                  kind == Kind.STRING || kind == Kind.COLOR || unboxed(type).equals(TypeName.INT));
    }
    return Optional.of(kind);
  }

  /** The class of an enum, colour, point or nested class. */
  DeclaredClass held() {
    return element.declaredClass().orElseThrow();
  }

  /** The largest whole number that it takes. */
  long max() {
    return WHOLE_NUMBERS.getOrDefault(unboxed(element), 0L);
  }

  boolean isFloat() {
    return unboxed(element).equals(TypeName.FLOAT);
  }

  Optional<String> defaultText() {
    return saved.member().valuesOf(LevelProperty.class, "defaultValue").stream()
        .filter(text -> !text.equals(NO_DEFAULT))
        .findFirst();
  }

  SavedField.Lookup lookup() {
    return new SavedField.Lookup(
        true, !isList && kind != Kind.STRING && kind != Kind.FILE, defaultText());
  }

  /** The codec's type, with a note of the form in which editors give its values. */
  SavedType inEditorsForm(SavedType type) {
    if (type instanceof SavedType.ArrayOf array) {
      return new SavedType.ArrayOf(array.javaType(), inEditorsForm(array.element()));
    } else if (type instanceof SavedType.ListOf list) {
      return new SavedType.ListOf(list.javaType(), inEditorsForm(list.element()));
    }
    return switch (kind) {
      case COLOR, FILE -> new SavedType.Drawn(kind.name(), type);
      case POINT -> new SavedType.Drawn("POINT_" + membersOf(held()).size() + "D", type);
      default -> type;
    };
  }
}
