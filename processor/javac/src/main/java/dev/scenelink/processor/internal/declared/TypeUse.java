package dev.scenelink.processor.internal.declared;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A type where it is used, with its type arguments. Its text is as Java would write it. */
public sealed interface TypeUse {
  /** A primitive type, or {@code void}. */
  record Primitive(TypeName name) implements TypeUse {
    @Override
    public String toString() {
      return name.toString();
    }
  }

  /** An array. */
  record OfArray(TypeUse element) implements TypeUse {
    @Override
    public String toString() {
      return element + "[]";
    }
  }

  /** A class or interface. A raw type has no arguments. */
  record OfClass(DeclaredClass declaration, List<TypeUse> arguments) implements TypeUse {
    /** This type, then its superclasses, then its interfaces, with their type arguments. */
    public Stream<OfClass> withSupertypes() {
      return Stream.concat(
          Stream.of(this),
          Stream.concat(declaration.superclass().stream(), declaration.interfaces().stream())
              .filter(OfClass.class::isInstance)
              .flatMap(parent -> ((OfClass) substituteIn(parent)).withSupertypes()));
    }

    /** What a type that stands in a member of {@code declarer} means in this subtype of it. */
    public TypeUse inherit(DeclaredClass declarer, TypeUse type) {
      return withSupertypes()
          .filter(supertype -> supertype.declaration.equals(declarer))
          .findFirst()
          .orElseThrow()
          .substituteIn(type);
    }

    private TypeUse substituteIn(TypeUse type) {
      if (arguments.size() < declaration.typeParameters().size()) {
        return type.erased();
      } else if (type instanceof OfArray array) {
        return new OfArray(substituteIn(array.element));
      } else if (type instanceof OfClass named) {
        return new OfClass(
            named.declaration, named.arguments.stream().map(this::substituteIn).toList());
      } else if (type instanceof Wildcard wildcard) {
        return new Wildcard(wildcard.bound.map(this::substituteIn), wildcard.isLower);
      }
      int index = declaration.typeParameters().indexOf(type);
      return index < 0 ? type : arguments.get(index);
    }

    @Override
    public String toString() {
      return arguments.isEmpty()
          ? declaration.toString()
          : arguments.stream().map(String::valueOf).collect(joining(",", declaration + "<", ">"));
    }
  }

  /** A type parameter of a class. Readers give that of a method as its erasure. */
  record Variable(String name, TypeUse erasedBound) implements TypeUse {
    @Override
    public String toString() {
      return name;
    }
  }

  /** A wildcard, whose bound is a lower one in {@code ? super Door}. */
  record Wildcard(Optional<TypeUse> bound, boolean isLower) implements TypeUse {
    @Override
    public String toString() {
      return bound.map(type -> (isLower ? "? super " : "? extends ") + type).orElse("?");
    }
  }

  /** A type that does not exist, or not yet. */
  record Missing(String name) implements TypeUse {
    @Override
    public String toString() {
      return name;
    }
  }

  /** The class, if this is a class or interface type. */
  default Optional<DeclaredClass> declaredClass() {
    return this instanceof OfClass type ? Optional.of(type.declaration) : Optional.empty();
  }

  /** This type as the class or interface of that canonical name, if it is a subtype of it. */
  default Optional<OfClass> asSupertype(String name) {
    return this instanceof OfClass type
        ? type.withSupertypes()
            .filter(each -> each.declaration.className().canonicalName().equals(name))
            .findFirst()
        : Optional.empty();
  }

  /** This type without its type arguments, and with each variable replaced by its bound. */
  default TypeUse erased() {
    if (this instanceof OfArray array) {
      return new OfArray(array.element.erased());
    } else if (this instanceof OfClass type) {
      return new OfClass(type.declaration, List.of());
    }
    return this instanceof Variable variable ? variable.erasedBound : this;
  }

  /**
   * The name of the erased type.
   *
   * @throws MissingTypeException if it does not exist yet
   */
  default TypeName erasedName() {
    TypeUse erased = erased().requireResolved();
    if (erased instanceof Primitive primitive) {
      return primitive.name;
    } else if (erased instanceof OfArray array) {
      return ArrayTypeName.of(array.element.erasedName());
    }
    return erased.declaredClass().map(DeclaredClass::className).orElse(ClassName.OBJECT);
  }

  /** Whether this is that primitive type, or {@code void}. */
  default boolean is(TypeName primitive) {
    return equals(new Primitive(primitive));
  }

  /**
   * Returns this type.
   *
   * @throws MissingTypeException if it, its elements or its type arguments do not exist yet
   */
  default TypeUse requireResolved() {
    if (this instanceof Missing missing) {
      throw new MissingTypeException(missing.name);
    } else if (this instanceof OfArray array) {
      array.element.requireResolved();
    } else if (this instanceof OfClass type) {
      type.arguments.forEach(TypeUse::requireResolved);
    } else if (this instanceof Wildcard wildcard) {
      wildcard.bound.ifPresent(TypeUse::requireResolved);
    }
    return this;
  }
}
