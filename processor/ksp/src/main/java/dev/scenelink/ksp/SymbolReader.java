package dev.scenelink.ksp;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.processing.Resolver;
import com.google.devtools.ksp.symbol.KSClassDeclaration;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSType;
import com.google.devtools.ksp.symbol.KSTypeAlias;
import com.google.devtools.ksp.symbol.KSTypeArgument;
import com.google.devtools.ksp.symbol.KSTypeParameter;
import com.google.devtools.ksp.symbol.KSTypeReference;
import com.google.devtools.ksp.symbol.Nullability;
import com.google.devtools.ksp.symbol.Variance;
import com.palantir.javapoet.TypeName;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.declared.TypeUse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Translates the classes and types of one round into those that Java sees. */
final class SymbolReader {
  private static final Map<String, TypeName> PRIMITIVES =
      Map.of(
          "kotlin.Boolean", TypeName.BOOLEAN,
          "kotlin.Byte", TypeName.BYTE,
          "kotlin.Short", TypeName.SHORT,
          "kotlin.Char", TypeName.CHAR,
          "kotlin.Int", TypeName.INT,
          "kotlin.Long", TypeName.LONG,
          "kotlin.Float", TypeName.FLOAT,
          "kotlin.Double", TypeName.DOUBLE);

  private final Resolver resolver;
  private final Map<String, DeclaredClass> classes = new HashMap<>();

  SymbolReader(Resolver resolver) {
    this.resolver = resolver;
  }

  Resolver resolver() {
    return resolver;
  }

  Optional<DeclaredClass> find(String name) {
    return Optional.ofNullable(UtilsKt.getClassDeclarationByName(resolver, name))
        .map(this::classOf);
  }

  /** Gives {@code java.util.List} for {@code kotlin.collections.MutableList}, and so on. */
  DeclaredClass classOf(KSClassDeclaration declaration) {
    String name = Symbols.nameOf(declaration);
    DeclaredClass known = classes.get(name);
    if (known == null) {
      KSClassDeclaration java =
          name.startsWith("kotlin.") ? UtilsKt.getJavaClassByName(resolver, name) : null;
      known =
          java == null || Symbols.nameOf(java).equals(name)
              ? new KspClass(declaration, this)
              : classOf(java);
      classes.put(name, known);
    }
    return known;
  }

  TypeUse object() {
    return boxed(resolver.getBuiltIns().getAnyType(), Map.of());
  }

  /** The type of a field or parameter, which is a primitive where Kotlin makes it one. */
  TypeUse typeOf(KSTypeReference reference) {
    TypeUse type = boxed(reference.resolve(), Map.of());
    return type instanceof TypeUse.OfClass named
            && named.declaration().className().isBoxedPrimitive()
            && isNonNull(reference)
        ? new TypeUse.Primitive(named.declaration().className().unbox())
        : type;
  }

  /** The type of a function's result, in which {@code Unit} is {@code void}. */
  TypeUse resultOf(KSTypeReference reference) {
    return Symbols.nameOf(reference.resolve().getDeclaration()).equals("kotlin.Unit")
        ? new TypeUse.Primitive(TypeName.VOID)
        : typeOf(reference);
  }

  /** Whether Kotlin promises that the type holds no null. */
  boolean isNonNull(KSTypeReference reference) {
    KSType type = reference.resolve();
    if (type.getDeclaration() instanceof KSTypeAlias alias) {
      return !type.isMarkedNullable() && isNonNull(alias.getType());
    } else if (type.getDeclaration() instanceof KSTypeParameter parameter) {
      return !type.isMarkedNullable()
          && Symbols.list(parameter.getBounds()).stream().anyMatch(this::isNonNull);
    }
    return type.getNullability() == Nullability.NOT_NULL;
  }

  TypeUse boxed(KSType type) {
    return boxed(type, Map.of());
  }

  TypeUse variable(KSTypeParameter parameter) {
    TypeUse bound = erasedBoundOf(parameter);
    return parameter.getParentDeclaration() instanceof KSClassDeclaration
        ? new TypeUse.Variable(parameter.getName().asString(), bound)
        : bound;
  }

  /** Inside a type alias, {@code aliasArguments} has the types that its parameters stand for. */
  private TypeUse boxed(KSType type, Map<String, TypeUse> aliasArguments) {
    KSDeclaration declaration = type.getDeclaration();
    if (type.isError()) {
      return new TypeUse.Missing(type.toString().replaceAll("<ERROR TYPE: (.*)>[?!]?", "$1"));
    } else if (declaration instanceof KSTypeParameter parameter) {
      TypeUse given = aliasArguments.get(parameter.getName().asString());
      return given == null ? variable(parameter) : given;
    }
    // The arguments of an inner class are followed by those of the classes around it.
    List<TypeUse> arguments =
        type.getArguments().stream()
            .limit(declaration.getTypeParameters().size())
            .map(argument -> argument(argument, aliasArguments))
            .toList();
    if (declaration instanceof KSTypeAlias alias) {
      Map<String, TypeUse> byName = new HashMap<>();
      for (int i = 0; i < arguments.size(); i++) {
        byName.put(alias.getTypeParameters().get(i).getName().asString(), arguments.get(i));
      }
      return boxed(alias.getType().resolve(), byName);
    }
    return classOrArray(
        (KSClassDeclaration) declaration, resolver.isJavaRawType(type) ? List.of() : arguments);
  }

  private TypeUse classOrArray(KSClassDeclaration declaration, List<TypeUse> arguments) {
    String name = Symbols.nameOf(declaration);
    if (name.equals("kotlin.Array")) {
      return new TypeUse.OfArray(
          arguments.get(0) instanceof TypeUse.Wildcard any
              ? any.bound().filter(unused -> !any.isLower()).orElseGet(this::object)
              : arguments.get(0));
    }
    TypeName element =
        name.endsWith("Array") ? PRIMITIVES.get(name.replaceFirst("Array$", "")) : null;
    return element == null
        ? new TypeUse.OfClass(classOf(declaration), arguments)
        : new TypeUse.OfArray(new TypeUse.Primitive(element));
  }

  private TypeUse argument(KSTypeArgument argument, Map<String, TypeUse> aliasArguments) {
    KSTypeReference reference = argument.getType();
    if (argument.getVariance() == Variance.STAR || reference == null) {
      return new TypeUse.Wildcard(Optional.empty(), false);
    }
    TypeUse type = boxed(reference.resolve(), aliasArguments);
    return argument.getVariance() == Variance.INVARIANT
        ? type
        : new TypeUse.Wildcard(Optional.of(type), argument.getVariance() == Variance.CONTRAVARIANT);
  }

  /** Reads no type argument, since a bound may mention its own parameter. */
  private TypeUse erasedBoundOf(KSTypeParameter parameter) {
    List<KSTypeReference> bounds = Symbols.list(parameter.getBounds());
    if (bounds.isEmpty()) {
      return object();
    }
    KSType bound = bounds.get(0).resolve();
    if (bound.isError()) {
      return boxed(bound);
    } else if (bound.getDeclaration() instanceof KSTypeParameter other) {
      return erasedBoundOf(other);
    }
    KSClassDeclaration declaration =
        bound.getDeclaration() instanceof KSTypeAlias alias
            ? UtilsKt.findActualType(alias)
            : (KSClassDeclaration) bound.getDeclaration();
    return new TypeUse.OfClass(classOf(declaration), List.of());
  }
}
