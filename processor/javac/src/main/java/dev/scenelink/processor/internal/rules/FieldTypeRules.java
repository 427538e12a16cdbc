package dev.scenelink.processor.internal.rules;

import static javax.lang.model.element.Modifier.ABSTRACT;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import dev.scenelink.annotations.LevelType;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.processor.internal.declared.Declaration;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.declared.TypeUse;
import dev.scenelink.processor.internal.model.RuntimeTypes;
import dev.scenelink.processor.internal.model.SavedClass;
import dev.scenelink.processor.internal.model.SavedType;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Decides from a member's type how it is saved: as a scalar, a list, a reference or a value. */
final class FieldTypeRules {
  static final Set<String> LISTS = Set.of("java.util.List", "java.util.ArrayList");
  private static final Set<String> SCENE_OBJECTS =
      Set.of(
          "java.lang.Object",
          "dev.scenelink.scenes.GameObject",
          "dev.scenelink.scenes.Transform",
          "com.badlogic.ashley.core.Entity");

  /** What an engine makes its scenes of. Only a link can remember one. */
  private static final List<String> ENGINE_OBJECTS =
      List.of(
          "com.artemis.Component",
          "com.artemis.Entity",
          "com.badlogic.ashley.core.Component",
          "com.badlogic.ashley.core.Entity",
          "com.github.quillraven.fleks.Component",
          "com.github.quillraven.fleks.Entity",
          "com.jme3.scene.Spatial",
          "com.jme3.scene.control.Control",
          RuntimeTypes.LINK.canonicalName());

  private final Reporter reporter;
  private final Purpose purpose;
  private final Reach reach;
  private final BiConsumer<DeclaredClass, Declaration> onValueClass;

  /** Tells {@code onValueClass} of each value class that it meets, and where. */
  FieldTypeRules(
      Reporter reporter,
      Purpose purpose,
      Reach reach,
      BiConsumer<DeclaredClass, Declaration> onValueClass) {
    this.reporter = reporter;
    this.purpose = purpose;
    this.reach = reach;
    this.onValueClass = onValueClass;
  }

  static boolean isPlatform(DeclaredClass type) {
    String name = type.className().canonicalName();
    return name.startsWith("java.") || name.startsWith("javax.");
  }

  Optional<SavedType> plan(SavedMember saved) {
    Optional<SavedType> type = plan(saved.type().requireResolved(), saved);
    if (purpose != Purpose.SCENE
        && type.isPresent()
        && type.get().innermost() instanceof SavedType.Reference reference) {
      reporter.report(Problem.OBJECT_AS_VALUE, saved.place(), saved, reference.javaType());
      return Optional.empty();
    }
    return purpose == Purpose.LEVEL ? type.flatMap(held -> asProperty(saved, held)) : type;
  }

  private Optional<SavedType> asProperty(SavedMember saved, SavedType held) {
    Optional<DeclaredProperty> property = DeclaredProperty.of(saved);
    if (property.isEmpty()) {
      reporter.report(Problem.PROPERTY_TYPE, saved.place(), saved, saved.type());
    }
    return property.map(found -> found.inEditorsForm(held));
  }

  /** How an object of a value class gets its saved values. */
  SavedClass.Creation creationOf(DeclaredClass value) {
    return creationOf(value, new HashSet<>());
  }

  /** A Kotlin data class is treated as a record, if it cannot be treated as an ordinary class. */
  private SavedClass.Creation creationOf(DeclaredClass value, Set<DeclaredClass> visited) {
    if (value.kind() == DeclaredClass.Kind.RECORD) {
      return SavedClass.Creation.BY_CONSTRUCTOR;
    } else if (value.kind() != DeclaredClass.Kind.DATA_CLASS || !visited.add(value)) {
      return SavedClass.Creation.BY_FIELDS;
    }
    List<SavedMember> fields = SavedMember.in(value, value, field -> field);
    boolean inheritsFields =
        value.superclasses().stream()
            .anyMatch(parent -> !SavedMember.in(parent, value, field -> field).isEmpty());
    if (inheritsFields
        || !reach.canCreate(value, fields.stream().map(SavedMember::type).toList())) {
      return SavedClass.Creation.BY_FIELDS;
    } else if (!reach.canCreate(value)) {
      return SavedClass.Creation.BY_CONSTRUCTOR;
    }
    return fields.stream().allMatch(field -> !field.isFinal() || canBeFilled(field.type(), visited))
        ? SavedClass.Creation.BY_FIELDS
        : SavedClass.Creation.BY_CONSTRUCTOR_WITH_DEFAULTS;
  }

  /** Whether a final field can be loaded by changing the array, list or value that it holds. */
  boolean canBeFilled(TypeUse type) {
    return canBeFilled(type, new HashSet<>());
  }

  private boolean canBeFilled(TypeUse type, Set<DeclaredClass> visited) {
    if (!(type.erased() instanceof TypeUse.OfClass named)) {
      return type instanceof TypeUse.OfArray;
    }
    DeclaredClass declared = named.declaration();
    return LISTS.contains(declared.className().canonicalName())
        || (!isPlatform(declared)
            && declared.kind() != DeclaredClass.Kind.ENUM
            && !isSceneObject(declared)
            && creationOf(declared, visited) == SavedClass.Creation.BY_FIELDS);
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
      reporter.report(
          Problem.FIELD_TYPE,
          saved.place(),
          saved,
          "Kotlin value class, " + type,
          purpose.wayOut(saved));
    } else if (isPlatform(declared) || !declared.typeParameters().isEmpty()) {
      reporter.report(Problem.FIELD_TYPE, saved.place(), saved, type, purpose.wayOut(saved));
    } else if (creationOf(declared) == SavedClass.Creation.BY_FIELDS
        && !reach.canCreate(declared)) {
      reporter.report(Problem.VALUE_CONSTRUCTOR, saved.place(), saved, type, purpose.wayOut(saved));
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
  private boolean isSceneObject(DeclaredClass type) {
    if (SCENE_OBJECTS.contains(type.className().canonicalName())) {
      return true;
    }
    if (isPlatform(type) || type.kind() == DeclaredClass.Kind.ENUM) {
      return false;
    }
    return type.is(ABSTRACT)
        || (purpose != Purpose.SCENE && isGameObject(type))
        || Stream.concat(Stream.of(type), type.superclasses().stream())
            .anyMatch(each -> each.has(SceneComponent.class) || DeclaredLink.anyIn(each));
  }

  /** Scene files may hold these in place, and must go on doing so. */
  private static boolean isGameObject(DeclaredClass type) {
    return ENGINE_OBJECTS.stream().anyMatch(name -> type.asType().asSupertype(name).isPresent())
        || type.has(LevelType.class)
        || !StateRules.FIELDS.withInherited(type).isEmpty();
  }
}
