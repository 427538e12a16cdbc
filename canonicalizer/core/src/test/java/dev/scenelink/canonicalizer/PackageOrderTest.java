package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Holds the packages to the order that their descriptions state. */
final class PackageOrderTest {
  private static final String ROOT = "dev.scenelink.canonicalizer";

  /** Each package may use only those before it. */
  private static final List<String> ORDER =
      List.of(
          "arrays", "text", "ids", "value", "objects", "match", "files", "git", "project", "watch",
          "diff", "merge");

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages(ROOT);

  @Test
  void eachPackageUsesOnlyThoseBeforeIt() {
    for (JavaClass type : CLASSES) {
      for (JavaClass used : usedBy(type)) {
        assertWithMessage("%s uses %s", type, used).that(rank(used)).isAtMost(rank(type));
      }
    }
  }

  @Test
  void onlyTheWatcherNeedsItsOptionalLibrary() {
    noClasses()
        .that()
        .resideOutsideOfPackage("..watch")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("io.methvin..", "org.slf4j..")
        .check(CLASSES);
  }

  @Test
  void noCycleHoldsMoreThanADozenClasses() {
    Map<JavaClass, Set<JavaClass>> reached = new HashMap<>();
    CLASSES.forEach(type -> reached.put(type, reachedFrom(type)));
    for (JavaClass type : CLASSES) {
      List<JavaClass> cycle =
          reached.get(type).stream()
              .filter(other -> other.isTopLevelClass() && reached.get(other).contains(type))
              .toList();
      assertWithMessage("%s", cycle).that(cycle.size()).isAtMost(12);
    }
  }

  /** The public entry points come last. Public values and exceptions are for every package. */
  private static int rank(JavaClass type) {
    if (type.getPackageName().equals(ROOT)) {
      return reachedFrom(type).stream().allMatch(used -> used.getPackageName().equals(ROOT))
          ? -1
          : ORDER.size();
    }
    String name = type.getPackageName().substring((ROOT + ".internal.").length());
    assertThat(ORDER).contains(name);
    return ORDER.indexOf(name);
  }

  private static List<JavaClass> usedBy(JavaClass type) {
    return type.getDirectDependenciesFromSelf().stream()
        .map(dependency -> dependency.getTargetClass().getBaseComponentType())
        .filter(used -> used.getPackageName().startsWith(ROOT))
        .distinct()
        .toList();
  }

  private static Set<JavaClass> reachedFrom(JavaClass start) {
    Set<JavaClass> reached = new HashSet<>();
    Deque<JavaClass> waiting = new ArrayDeque<>(List.of(start));
    while (!waiting.isEmpty()) {
      usedBy(waiting.pop()).stream().filter(reached::add).forEach(waiting::push);
    }
    return reached;
  }
}
