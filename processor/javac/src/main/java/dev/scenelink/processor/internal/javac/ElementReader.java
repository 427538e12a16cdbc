package dev.scenelink.processor.internal.javac;

import com.palantir.javapoet.TypeName;
import dev.scenelink.processor.internal.declared.Construction;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.declared.TypeUse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;

/** Translates the classes and types of one round. */
final class ElementReader {
  private final ProcessingEnvironment environment;
  private final Map<TypeElement, JavacClass> classes = new HashMap<>();

  ElementReader(ProcessingEnvironment environment) {
    this.environment = environment;
  }

  DeclaredClass classOf(TypeElement element) {
    return classes.computeIfAbsent(element, unused -> new JavacClass(element, this));
  }

  List<TypeUse> typesOf(List<? extends TypeMirror> types) {
    return types.stream().map(this::typeOf).toList();
  }

  TypeUse typeOf(TypeMirror type) {
    return switch (type.getKind()) {
      case ARRAY -> new TypeUse.OfArray(typeOf(((ArrayType) type).getComponentType()));
      case DECLARED -> classType((DeclaredType) type);
      case TYPEVAR -> variable((TypeVariable) type);
      case WILDCARD -> wildcard((WildcardType) type);
      default ->
          type.getKind().isPrimitive() || type.getKind() == TypeKind.VOID
              ? new TypeUse.Primitive(TypeName.get(type).withoutAnnotations())
              : new TypeUse.Missing(type.toString());
    };
  }

  Construction constructionOf(JavacClass type) {
    return ClassCode.of(type, environment);
  }

  private TypeUse classType(DeclaredType type) {
    return new TypeUse.OfClass(
        classOf((TypeElement) type.asElement()), typesOf(type.getTypeArguments()));
  }

  private TypeUse variable(TypeVariable type) {
    TypeUse bound = typeOf(environment.getTypeUtils().erasure(type)).erased();
    return type.asElement().getEnclosingElement() instanceof TypeElement
        ? new TypeUse.Variable(type.asElement().getSimpleName().toString(), bound)
        : bound;
  }

  private TypeUse wildcard(WildcardType type) {
    boolean isLower = type.getSuperBound() != null;
    TypeMirror bound = isLower ? type.getSuperBound() : type.getExtendsBound();
    return new TypeUse.Wildcard(Optional.ofNullable(bound).map(this::typeOf), isLower);
  }
}
