package dev.scenelink.processor.internal.javac;

import static java.util.stream.Collectors.toSet;
import static javax.lang.model.element.Modifier.STATIC;

import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.declared.DeclaredMember;
import dev.scenelink.processor.internal.declared.TypeUse;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;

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

  /** The fields of a Kotlin object are static, but there is an instance to hold its links. */
  @Override
  public Set<Modifier> modifiers() {
    Set<Modifier> modifiers = element.getModifiers();
    return modifiers.contains(STATIC) && declarer.kind() == DeclaredClass.Kind.OBJECT
        ? modifiers.stream().filter(modifier -> modifier != STATIC).collect(toSet())
        : modifiers;
  }

  /** Kotlin adds {@code $} and the module's name to the name of an {@code internal} accessor. */
  @Override
  public String name() {
    return declarer.isKotlin() && kind == Kind.METHOD
        ? jvmName.replaceFirst("(?<=.)\\$.*", "")
        : jvmName;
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

  @Override
  public String toString() {
    return declarer + "." + name();
  }
}
