package dev.scenelink.processor.internal.rules;

import static javax.lang.model.element.Modifier.ABSTRACT;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.processor.internal.declared.Declaration;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.declared.TypeUse;
import dev.scenelink.processor.internal.model.SavedClass;
import dev.scenelink.processor.internal.model.SavedType;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Decides from a member's type how it is saved: as a scalar, a list, a reference or a value. */
final class FieldTypeRules {
  private static final Set<String> LISTS = Set.of("java.util.List", "java.util.ArrayList");
  private static final Set<String> SCENE_OBJECTS =
      Set.of(
          "java.lang.Object",
          "dev.scenelink.scenes.GameObject",
          "dev.scenelink.scenes.Transform",
          "com.badlogic.ashley.core.Entity");

  private final Reporter reporter;
  private final Reach reach;
  private final BiConsumer<DeclaredClass, Declaration> onValueClass;

  /** Tells {@code onValueClass} of each value class that it meets, and where. */
  FieldTypeRules(
      Reporter reporter, Reach reach, BiConsumer<DeclaredClass, Declaration> onValueClass) {
    this.reporter = reporter;
    this.reach = reach;
    this.onValueClass = onValueClass;
  }

  static boolean isPlatform(DeclaredClass type) {
    String name = type.className().canonicalName();
    return name.startsWith("java.") || name.startsWith("javax.");
  }

  Optional<SavedType> plan(SavedMember saved) {
    return plan(saved.type().requireResolved(), saved);
  }

  /** How an object of a value class gets its saved values. */
  SavedClass.Creation creationOf(DeclaredClass value) {
    return value.kind() == DeclaredClass.Kind.RECORD
        ? SavedClass.Creation.BY_CONSTRUCTOR
        : SavedClass.Creation.BY_FIELDS;
  }

  private Optional<SavedType> plan(TypeUse type, SavedMember saved) {
    if (type instanceof TypeUse.Primitive primitive) {
      return Optional.of(new SavedType.Scalar(primitive.name()));
    } else if (type instanceof TypeUse.OfArray array) {
      return plan(array.element(), saved)
          .map(element -> new SavedType.ArrayOf(ArrayTypeName.of(element.javaType()), element));
    } else if (type instanceof TypeUse.Wildcard wildcard) {
      return wildcard.bound().isEmpty() ? anyObject() : plan(wildcard.bound().get(), saved);
    } else if (type instanceof TypeUse.OfClass named) {
      return planClass(named, saved);
    }
    return plan(type.erased().requireResolved(), saved);
  }

  private Optional<SavedType> planClass(TypeUse.OfClass type, SavedMember saved) {
    DeclaredClass declared = type.declaration();
    ClassName name = declared.className();
    if (LISTS.contains(name.canonicalName())) {
      return (type.arguments().isEmpty() ? anyObject() : plan(type.arguments().get(0), saved))
          .map(item -> new SavedType.ListOf(name, item));
    }
    reach.checkNameable(type, saved.place(), reporter);
    if (saved.link().isPresent() || isSceneObject(declared)) {
      return Optional.of(new SavedType.Reference(name));
    } else if (name.isBoxedPrimitive() || name.canonicalName().equals("java.lang.String")) {
      return Optional.of(new SavedType.Scalar(name));
    } else if (declared.kind() == DeclaredClass.Kind.ENUM) {
      return Optional.of(EnumRules.plan(declared, saved.place(), reporter));
    }
    if (declared.kind() == DeclaredClass.Kind.VALUE_CLASS) {
      reporter.report(Problem.FIELD_TYPE, saved.place(), saved, "Kotlin value class, " + type);
    } else if (isPlatform(declared) || !declared.typeParameters().isEmpty()) {
      reporter.report(Problem.FIELD_TYPE, saved.place(), saved, type);
    } else if (creationOf(declared) == SavedClass.Creation.BY_FIELDS
        && !reach.canCreate(declared)) {
      reporter.report(Problem.VALUE_CONSTRUCTOR, saved.place(), saved, type);
    } else {
      onValueClass.accept(declared, saved.place());
      return Optional.of(new SavedType.Value(name));
    }
    return Optional.empty();
  }

  private static Optional<SavedType> anyObject() {
    return Optional.of(new SavedType.Reference(ClassName.OBJECT));
  }

  /** Whether such objects have a place of their own in a scene, so that a field refers to them. */
  private static boolean isSceneObject(DeclaredClass type) {
    if (SCENE_OBJECTS.contains(type.className().canonicalName())) {
      return true;
    }
    if (isPlatform(type) || type.kind() == DeclaredClass.Kind.ENUM) {
      return false;
    }
    return type.is(ABSTRACT)
        || Stream.concat(Stream.of(type), type.superclasses().stream())
            .anyMatch(each -> each.has(SceneComponent.class) || DeclaredLink.anyIn(each));
  }
}
