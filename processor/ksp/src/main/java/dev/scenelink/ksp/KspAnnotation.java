package dev.scenelink.ksp;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.symbol.KSAnnotated;
import com.google.devtools.ksp.symbol.KSAnnotation;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSType;
import com.google.devtools.ksp.symbol.KSTypeAlias;
import com.google.devtools.ksp.symbol.KSValueArgument;
import dev.scenelink.processor.internal.declared.DeclaredAnnotation;
import dev.scenelink.processor.internal.declared.MissingTypeException;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An annotation, whose arguments are read only when they are asked for. */
record KspAnnotation(String name, Supplier<List<KSValueArgument>> arguments)
    implements DeclaredAnnotation {
  /** What Kotlin puts on the field and the getter of a property that cannot be null. */
  static final DeclaredAnnotation NOT_NULL =
      new KspAnnotation("org.jetbrains.annotations.NotNull", List::of);

  static List<DeclaredAnnotation> allOn(KSAnnotated symbol) {
    return Symbols.list(symbol.getAnnotations()).stream().map(KspAnnotation::of).toList();
  }

  private static DeclaredAnnotation of(KSAnnotation annotation) {
    KSDeclaration type = annotation.getAnnotationType().resolve().getDeclaration();
    String name =
        Symbols.nameOf(type instanceof KSTypeAlias alias ? UtilsKt.findActualType(alias) : type);
    return new KspAnnotation(name, annotation::getArguments);
  }

  @Override
  public List<String> values(String element) {
    return arguments.get().stream()
        .filter(
            given -> element.equals(given.getName() == null ? "value" : given.getName().asString()))
        .flatMap(given -> textsOf(given.getValue()))
        .toList();
  }

  private static Stream<String> textsOf(@Nullable Object value) {
    if (value instanceof Collection<?> items) {
      return items.stream().flatMap(KspAnnotation::textsOf);
    } else if (value instanceof Object[] items) {
      return Stream.of(items).flatMap(KspAnnotation::textsOf);
    } else if (value instanceof KSDeclaration constant) {
      return Stream.of(constant.getSimpleName().asString());
    } else if (value == null || (value instanceof KSType type && type.isError())) {
      throw MissingTypeException.inAnnotation();
    }
    return Stream.of(value.toString());
  }
}
