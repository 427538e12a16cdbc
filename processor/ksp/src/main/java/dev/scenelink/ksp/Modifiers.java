package dev.scenelink.ksp;

import static com.google.devtools.ksp.symbol.Modifier.JAVA_STATIC;
import static com.google.devtools.ksp.symbol.Modifier.JAVA_TRANSIENT;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.PUBLIC;

import com.google.devtools.ksp.UtilsKt;
import com.google.devtools.ksp.processing.Resolver;
import com.google.devtools.ksp.symbol.KSDeclaration;
import com.google.devtools.ksp.symbol.KSModifierListOwner;
import com.google.devtools.ksp.symbol.KSPropertyAccessor;
import com.google.devtools.ksp.symbol.KSPropertyDeclaration;
import java.util.EnumSet;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Translates modifiers. KSP's own enum has the same simple name as Java's, so it stays in here. */
final class Modifiers {
  private Modifiers() {}

  /** Whether the symbol has a Kotlin modifier, such as {@code "lateinit"}. */
  static boolean has(KSModifierListOwner symbol, String keyword) {
    return symbol.getModifiers().stream().anyMatch(each -> each.name().equalsIgnoreCase(keyword));
  }

  /** A new set that holds the visibility on the JVM, where {@code internal} is public. */
  static Set<Modifier> visibilityOf(KSDeclaration declaration) {
    return switch (UtilsKt.getVisibility(declaration)) {
      case PUBLIC, INTERNAL -> EnumSet.of(PUBLIC);
      case PROTECTED -> EnumSet.of(PROTECTED);
      case PRIVATE, LOCAL -> EnumSet.of(PRIVATE);
      case JAVA_PACKAGE -> EnumSet.noneOf(Modifier.class);
    };
  }

  /** A new set that holds the visibility of a setter, which may be less than its property's. */
  static Set<Modifier> visibilityOf(KSPropertyAccessor accessor) {
    if (has(accessor, "private")) {
      return EnumSet.of(PRIVATE);
    }
    return has(accessor, "protected")
        ? EnumSet.of(PROTECTED)
        : visibilityOf(accessor.getReceiver());
  }

  static boolean isJavaStatic(KSDeclaration declaration) {
    return Symbols.isJava(declaration) && declaration.getModifiers().contains(JAVA_STATIC);
  }

  /** Only the resolver can tell this of a compiled class. */
  static boolean isTransient(KSPropertyDeclaration property, Resolver resolver) {
    return resolver.effectiveJavaModifiers(property).contains(JAVA_TRANSIENT);
  }
}
