package dev.scenelink.processor.internal.declared;

import com.palantir.javapoet.ClassName;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A class or interface, from source or from a class file. Within a round, each has one object. */
public interface DeclaredClass extends Declaration {
  /** The kinds that the rules tell apart. The last three are Kotlin's. */
  enum Kind {
    CLASS,
    INTERFACE,
    ENUM,
    RECORD,
    /** A singleton, which Java reaches as {@code INSTANCE}. Its properties count as not static. */
    OBJECT,
    /** A data class that has no fields but those of its primary constructor. */
    DATA_CLASS,
    /** A class that the compiler replaces with the value that it wraps. */
    VALUE_CLASS
  }

  /** The name by which generated code refers to it. */
  ClassName className();

  /** What kind of class it is. */
  Kind kind();

  /** Whether it was written in Kotlin. */
  boolean isKotlin();

  /** The class that it is nested in. */
  Optional<DeclaredClass> enclosing();

  /** Its own type parameters. */
  List<TypeUse> typeParameters();

  /** The direct superclass, which an interface and {@code Object} lack. */
  Optional<TypeUse> superclass();

  /** The interfaces that it names. */
  List<TypeUse> interfaces();

  /** What it declares itself, in the order of its source, but for nested classes. */
  List<DeclaredMember> members();

  /** How its code starts the fields. It is read when it is first asked for. */
  Construction construction();

  /** Its own members of one kind. */
  default List<DeclaredMember> members(DeclaredMember.Kind kind) {
    return members().stream().filter(member -> member.kind() == kind).toList();
  }

  /** The field of this name that it declares itself. */
  default Optional<DeclaredMember> field(String name) {
    return members().stream().filter(m -> m.isField() && m.name().equals(name)).findFirst();
  }

  /** The name of its package. */
  default String packageName() {
    return className().packageName();
  }

  /** The type of {@code this} inside it. */
  default TypeUse.OfClass asType() {
    return new TypeUse.OfClass(this, typeParameters());
  }

  /**
   * The superclasses, nearest first.
   *
   * @throws MissingTypeException if one does not exist yet
   */
  default List<DeclaredClass> superclasses() {
    List<DeclaredClass> all = new ArrayList<>();
    superclass()
        .flatMap(type -> type.requireResolved().declaredClass())
        .ifPresent(
            nearest -> {
              all.add(nearest);
              all.addAll(nearest.superclasses());
            });
    return all;
  }
}
