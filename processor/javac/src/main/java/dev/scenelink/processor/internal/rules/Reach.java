package dev.scenelink.processor.internal.rules;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import dev.scenelink.processor.internal.declared.Declaration;
import dev.scenelink.processor.internal.declared.DeclaredClass;
import dev.scenelink.processor.internal.declared.DeclaredMember;
import dev.scenelink.processor.internal.declared.TypeUse;
import java.util.List;
import javax.lang.model.SourceVersion;

/** What code that is generated in the package of {@code home} can name, call and create. */
record Reach(DeclaredClass home) {
  /** Reports, on {@code place}, a type whose erasure generated code cannot name. */
  void checkNameable(TypeUse type, Declaration place, Reporter reporter) {
    TypeUse erased = type.erased();
    if (erased instanceof TypeUse.OfArray array) {
      checkNameable(array.element(), place, reporter);
    } else if (erased instanceof TypeUse.OfClass named && !canName(named.declaration())) {
      reporter.report(Problem.HIDDEN_TYPE, place, named.declaration(), home);
    }
  }

  /** Kotlin allows names that Java does not, such as that of a package called {@code native}. */
  boolean canName(DeclaredClass type) {
    return isVisible(type, type)
        && SourceVersion.isName(type.className().canonicalName())
        && type.enclosing().map(this::canName).orElse(true);
  }

  /** Whether the member is visible, and has a name that Java can write. */
  boolean canUse(DeclaredMember member) {
    return isVisible(member, member.declarer())
        && (member.kind() == DeclaredMember.Kind.CONSTRUCTOR
            || SourceVersion.isName(member.jvmName()));
  }

  /** Whether the method or constructor can be called without catching anything. */
  boolean canCall(DeclaredMember member) {
    return canUse(member) && member.thrown().stream().allMatch(Reach::isUnchecked);
  }

  /** Whether {@code new Type()} compiles. */
  boolean canCreate(DeclaredClass type) {
    return canCreate(type, List.of());
  }

  /** Whether the class can be created through a constructor with exactly these parameters. */
  boolean canCreate(DeclaredClass type, List<TypeUse> parameters) {
    return type.kind() != DeclaredClass.Kind.ENUM
        && !type.is(ABSTRACT)
        && (type.enclosing().isEmpty() || type.is(STATIC))
        && type.members(DeclaredMember.Kind.CONSTRUCTOR).stream()
            .anyMatch(c -> erased(c.parameters()).equals(erased(parameters)) && canCall(c));
  }

  private static List<TypeUse> erased(List<TypeUse> types) {
    return types.stream().map(TypeUse::erased).toList();
  }

  private boolean isVisible(Declaration declaration, DeclaredClass in) {
    return declaration.is(PUBLIC)
        || (!declaration.is(PRIVATE) && in.packageName().equals(home.packageName()));
  }

  private static boolean isUnchecked(TypeUse thrown) {
    return thrown.asSupertype("java.lang.RuntimeException").isPresent()
        || thrown.asSupertype("java.lang.Error").isPresent();
  }
}
