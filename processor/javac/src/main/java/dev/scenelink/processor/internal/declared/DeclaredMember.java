package dev.scenelink.processor.internal.declared;

import java.util.List;
import java.util.Optional;

/**
 * A member as Java code sees it. A Kotlin property appears as the field, getter and setter that it
 * is compiled to.
 */
public interface DeclaredMember extends Declaration {
  /** What a member can be. */
  enum Kind {
    FIELD,
    ENUM_CONSTANT,
    METHOD,
    CONSTRUCTOR
  }

  /** What kind of member it is. */
  Kind kind();

  /** The class that declares it. */
  DeclaredClass declarer();

  /** The name that its author knows it by, such as {@code door} or {@code getDoor}. */
  String name();

  /**
   * The name that generated code must use. Kotlin gives an accessor another one if it is {@code
   * internal} or has {@code @JvmName}.
   */
  String jvmName();

  /** The type of a field, or the result of a method. */
  TypeUse type();

  /** The types of the parameters. */
  List<TypeUse> parameters();

  /** The exceptions that it declares. */
  List<TypeUse> thrown();

  /** Whether it is a field. */
  default boolean isField() {
    return kind() == Kind.FIELD;
  }

  /** What its own class starts this field as, or nothing if it leaves it at zero or null. */
  default Optional<Initial> initial() {
    return declarer()
        .construction()
        .assigns(name())
        .map(found -> found instanceof Initial.Parameter given ? given.unlessPassed() : found);
  }
}
