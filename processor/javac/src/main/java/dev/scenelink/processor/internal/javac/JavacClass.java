package dev.scenelink.processor.internal.javac;

import static java.util.stream.Collectors.toSet;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import dev.scenelink.processor.internal.declared.Construction;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.declared.DeclaredMember;
import dev.scenelink.processor.internal.declared.TypeUse;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** A class as javac shows it. Under kapt, that is a Java stub of a Kotlin class. */
final class JavacClass extends JavacDeclaration implements DeclaredClass {
  private final TypeElement element;
  private final ElementReader reader;
  private final ClassName name;
  private final boolean isKotlin;
  private @Nullable List<DeclaredMember> members;
  private @Nullable Construction construction;

  JavacClass(TypeElement element, ElementReader reader) {
    this.element = element;
    this.reader = reader;
    this.name = ClassName.get(element);
    this.isKotlin = annotation("kotlin.Metadata").isPresent();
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
      default -> isKotlin ? kindOfStub() : Kind.CLASS;
    };
  }

  /** A stub tells by the members that Kotlin generates what kind of class it stands for. */
  private Kind kindOfStub() {
    List<VariableElement> fields = ElementFilter.fieldsIn(element.getEnclosedElements());
    if (fields.stream()
        .anyMatch(
            field ->
                field.getSimpleName().contentEquals("INSTANCE")
                    && name.equals(TypeName.get(field.asType())))) {
      return Kind.OBJECT;
    } else if (annotation("kotlin.jvm.JvmInline").isPresent()) {
      return Kind.VALUE_CLASS;
    }
    long count = fields.stream().filter(field -> !field.getModifiers().contains(STATIC)).count();
    Set<String> methods =
        members(DeclaredMember.Kind.METHOD).stream().map(DeclaredMember::name).collect(toSet());
    return methods.containsAll(Set.of("copy", "component" + count)) ? Kind.DATA_CLASS : Kind.CLASS;
  }

  @Override
  public boolean isKotlin() {
    return isKotlin;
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
  public Construction construction() {
    if (construction == null) {
      construction = reader.constructionOf(this);
    }
    return construction;
  }

  @Override
  public String toString() {
    return name.canonicalName();
  }
}
