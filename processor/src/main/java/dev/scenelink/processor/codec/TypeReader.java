package dev.scenelink.processor.codec;

import static dev.scenelink.processor.pipeline.UnresolvedTypeException.requireResolved;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.processor.pipeline.Classes;
import dev.scenelink.processor.pipeline.LinkDeclaration;
import dev.scenelink.processor.pipeline.Problem;
import dev.scenelink.processor.pipeline.Reporter;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Types;

/** Decides from a member's type how it is saved: as a scalar, a list, a reference or a value. */
final class TypeReader {
  private static final Set<String> LISTS = Set.of("java.util.List", "java.util.ArrayList");
  private static final Set<String> SCENE_OBJECTS =
      Set.of(
          "java.lang.Object",
          "dev.scenelink.scenes.GameObject",
          "dev.scenelink.scenes.Transform",
          "com.badlogic.ashley.core.Entity");

  private final Types types;
  private final Reporter reporter;
  private final Classes classes;
  private final TypeElement home;
  private final BiConsumer<TypeElement, Element> onValueClass;

  /** Tells {@code onValueClass} of each value class that it meets, and where. */
  TypeReader(
      ProcessingEnvironment environment,
      Reporter reporter,
      TypeElement home,
      BiConsumer<TypeElement, Element> onValueClass) {
    this.types = environment.getTypeUtils();
    this.reporter = reporter;
    this.classes = new Classes(environment, reporter);
    this.home = home;
    this.onValueClass = onValueClass;
  }

  static boolean isPlatform(TypeElement type) {
    String name = type.getQualifiedName().toString();
    return name.startsWith("java.") || name.startsWith("javax.");
  }

  Optional<SavedType> read(Site site) {
    return read(site.type(types), site);
  }

  private Optional<SavedType> read(TypeMirror type, Site site) {
    requireResolved(type);
    if (type.getKind().isPrimitive()) {
      return Optional.of(new SavedType.Scalar(TypeName.get(type).withoutAnnotations()));
    }
    if (type.getKind() == TypeKind.ARRAY) {
      return read(((ArrayType) type).getComponentType(), site)
          .map(element -> new SavedType.ArrayOf(ArrayTypeName.of(element.javaType()), element));
    }
    if (type.getKind() == TypeKind.WILDCARD) {
      WildcardType wildcard = (WildcardType) type;
      TypeMirror bound =
          wildcard.getExtendsBound() != null
              ? wildcard.getExtendsBound()
              : wildcard.getSuperBound();
      return bound == null ? anyObject() : read(bound, site);
    }
    if (type.getKind() != TypeKind.DECLARED) {
      return read(types.erasure(type), site);
    }
    return readClass((DeclaredType) type, site);
  }

  private Optional<SavedType> readClass(DeclaredType type, Site site) {
    TypeElement element = (TypeElement) type.asElement();
    ClassName name = ClassName.get(element);
    if (LISTS.contains(name.canonicalName())) {
      return (type.getTypeArguments().isEmpty()
              ? anyObject()
              : read(type.getTypeArguments().get(0), site))
          .map(item -> new SavedType.ListOf(name, item));
    }
    classes.checkVisible(type, home, site.place());
    if (site.member().link().isPresent() || isSceneObject(element)) {
      return Optional.of(new SavedType.Reference(name));
    }
    if (name.isBoxedPrimitive() || name.canonicalName().equals("java.lang.String")) {
      return Optional.of(new SavedType.Scalar(name));
    }
    if (element.getKind() == ElementKind.ENUM) {
      return Optional.of(new SavedType.EnumOf(name));
    }
    if (isPlatform(element) || !element.getTypeParameters().isEmpty()) {
      reporter.report(Problem.FIELD_TYPE, site.place(), site.member(), type);
    } else if (element.getKind() != ElementKind.RECORD && !classes.isInstantiable(element, home)) {
      reporter.report(Problem.VALUE_CONSTRUCTOR, site.place(), site.member(), type);
    } else {
      onValueClass.accept(element, site.place());
      return Optional.of(new SavedType.Value(name));
    }
    return Optional.empty();
  }

  private static Optional<SavedType> anyObject() {
    return Optional.of(new SavedType.Reference(ClassName.OBJECT));
  }

  /**
   * Whether objects of this type have a place of their own in a scene, so a field refers to them.
   */
  private static boolean isSceneObject(TypeElement type) {
    if (SCENE_OBJECTS.contains(type.getQualifiedName().toString())) {
      return true;
    }
    if (isPlatform(type) || type.getKind() == ElementKind.ENUM) {
      return false;
    }
    return type.getKind().isInterface()
        || type.getModifiers().contains(Modifier.ABSTRACT)
        || Stream.concat(Stream.of(type), Classes.superclassesOf(type).stream())
            .anyMatch(
                each ->
                    each.getAnnotation(SceneComponent.class) != null
                        || LinkDeclaration.anyIn(each));
  }
}
