package dev.scenelink.processor.internal.javac;

import com.palantir.javapoet.ClassName;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.declared.DeclaredMember;
import dev.scenelink.processor.internal.declared.TypeUse;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import org.jspecify.annotations.Nullable;

/** A class as javac shows it. Under kapt, that is a Java stub of a Kotlin class. */
final class JavacClass extends JavacDeclaration implements DeclaredClass {
  private final TypeElement element;
  private final ElementReader reader;
  private final ClassName name;
  private @Nullable List<DeclaredMember> members;

  JavacClass(TypeElement element, ElementReader reader) {
    this.element = element;
    this.reader = reader;
    this.name = ClassName.get(element);
  }

  @Override
  TypeElement element() {
    return element;
  }

  @Override
  public ClassName className() {
    return name;
  }

  @Override
  public Kind kind() {
    return switch (element.getKind()) {
      case INTERFACE, ANNOTATION_TYPE -> Kind.INTERFACE;
      case ENUM -> Kind.ENUM;
      case RECORD -> Kind.RECORD;
      default -> Kind.CLASS;
    };
  }

  @Override
  public boolean isKotlin() {
    return annotation("kotlin.Metadata").isPresent();
  }

  @Override
  public Optional<DeclaredClass> enclosing() {
    return element.getEnclosingElement() instanceof TypeElement outer
        ? Optional.of(reader.classOf(outer))
        : Optional.empty();
  }

  @Override
  public List<TypeUse> typeParameters() {
    return reader.typesOf(element.getTypeParameters().stream().map(Element::asType).toList());
  }

  @Override
  public Optional<TypeUse> superclass() {
    return Optional.of(element.getSuperclass())
        .filter(type -> type.getKind() != TypeKind.NONE)
        .map(reader::typeOf);
  }

  @Override
  public List<TypeUse> interfaces() {
    return reader.typesOf(element.getInterfaces());
  }

  @Override
  public List<DeclaredMember> members() {
    if (members == null) {
      members =
          element.getEnclosedElements().stream()
              .flatMap(member -> JavacMember.of(member, this, reader).stream())
              .toList();
    }
    return members;
  }

  @Override
  public String toString() {
    return name.canonicalName();
  }
}
