package dev.scenelink.processor.internal.javac;

import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.declared.DeclaredMember;
import dev.scenelink.processor.internal.declared.TypeUse;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;

/** A field, enum constant, method or constructor as javac shows it. */
final class JavacMember extends JavacDeclaration implements DeclaredMember {
  private static final Map<ElementKind, Kind> KINDS =
      Map.of(
          ElementKind.FIELD, Kind.FIELD,
          ElementKind.ENUM_CONSTANT, Kind.ENUM_CONSTANT,
          ElementKind.METHOD, Kind.METHOD,
          ElementKind.CONSTRUCTOR, Kind.CONSTRUCTOR);

  private final Element element;
  private final Kind kind;
  private final JavacClass declarer;
  private final ElementReader reader;
  private final String jvmName;

  private JavacMember(Element element, Kind kind, JavacClass declarer, ElementReader reader) {
    this.element = element;
    this.kind = kind;
    this.declarer = declarer;
    this.reader = reader;
    this.jvmName = element.getSimpleName().toString();
  }

  /** The member, unless the element is something else, such as a nested class. */
  static Optional<DeclaredMember> of(Element element, JavacClass declarer, ElementReader reader) {
    return Optional.ofNullable(KINDS.get(element.getKind()))
        .map(kind -> new JavacMember(element, kind, declarer, reader));
  }

  @Override
  Element element() {
    return element;
  }

  @Override
  public Kind kind() {
    return kind;
  }

  @Override
  public DeclaredClass declarer() {
    return declarer;
  }

  @Override
  public String name() {
    return jvmName;
  }

  @Override
  public String jvmName() {
    return jvmName;
  }

  @Override
  public TypeUse type() {
    return reader.typeOf(
        element instanceof ExecutableElement method ? method.getReturnType() : element.asType());
  }

  @Override
  public List<TypeUse> parameters() {
    return element instanceof ExecutableElement method
        ? reader.typesOf(method.getParameters().stream().map(Element::asType).toList())
        : List.of();
  }

  @Override
  public List<TypeUse> thrown() {
    return element instanceof ExecutableElement method
        ? reader.typesOf(method.getThrownTypes())
        : List.of();
  }

  /** The stubs that kapt makes have no initializers. */
  @Override
  public boolean startsOtherThanMinusOne() {
    return isField()
        && !declarer.isKotlin()
        && reader.fieldsStartingOtherThanMinusOne(declarer.element()).contains(jvmName);
  }

  @Override
  public String toString() {
    return declarer + "." + name();
  }
}
