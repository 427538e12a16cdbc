package dev.scenelink.processor.internal.write;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Keeps the names inside one generated class from hiding the packages that it refers to. In {@code
 * target.Lever_SceneLinks.set(...)}, Java would take {@code target} for a variable if there were
 * one.
 */
final class Scope {
  private final Set<String> topLevelPackages = new HashSet<>();

  /** For a class whose expressions start with these classes' names. */
  Scope(TypeSpec.Builder generated, Stream<ClassName> used) {
    used.map(Scope::topLevelPackageOf)
        .filter(name -> !name.isEmpty())
        .forEach(topLevelPackages::add);
    // An imported class would hide a package of its name too.
    topLevelPackages.forEach(generated::alwaysQualify);
  }

  /** The wanted name for a variable or constant, changed if a package has it. */
  String variable(String wanted) {
    return topLevelPackages.contains(wanted) ? variable(wanted + "_") : wanted;
  }

  /**
   * Keeps a user's type out of the imports, where Java 8 warns if it is deprecated. A package with
   * a capital is an exception, since a class may hide it, as {@code java.lang.Character} does.
   */
  static void avoidImport(TypeSpec.Builder generated, TypeName type) {
    if (type instanceof ArrayTypeName array) {
      avoidImport(generated, array.componentType());
    } else if (type instanceof ClassName name
        && !name.equals(ClassName.OBJECT)
        && !name.packageName().matches("\\p{Lu}.*")) {
      generated.alwaysQualify(name.topLevelClassName().simpleName());
    }
  }

  private static String topLevelPackageOf(ClassName type) {
    return type.packageName().replaceFirst("\\..*", "");
  }
}
