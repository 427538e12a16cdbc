package dev.scenelink.scenes;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The order of the packages, and the size of the cycles among classes. */
final class ArchitectureTest {
  private static final String ROOT = "dev.scenelink.scenes";
  private static final List<String> ORDER =
      List.of("yaml", "graph", "values", "format", "files", "survey", "check");
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages(ROOT);

  @Test
  void anInternalPackageUsesOnlyThoseBeforeIt() {
    for (JavaClass type : CLASSES) {
      for (Dependency use : type.getDirectDependenciesFromSelf()) {
        if (rankOf(type) >= 0) {
          assertWithMessage(use.getDescription())
              .that(rankOf(use.getTargetClass()))
              .isAtMost(rankOf(type));
        }
      }
    }
  }

  @Test
  void yamlKnowsNothingOfScenes() {
    noClasses()
        .that()
        .resideInAPackage(ROOT + ".internal.yaml")
        .should()
        .dependOnClassesThat()
        .resideInAPackage(ROOT)
        .check(CLASSES);
  }

  @Test
  void noCycleHasMoreThanADozenClasses() {
    Map<String, Set<String>> uses = new HashMap<>();
    for (JavaClass type : CLASSES) {
      Set<String> used = uses.computeIfAbsent(outermost(type), name -> new HashSet<>());
      type.getDirectDependenciesFromSelf()
          .forEach(use -> used.add(outermost(use.getTargetClass())));
    }
    Map<String, Set<String>> reach = new HashMap<>();
    uses.keySet().forEach(name -> reach.put(name, reachable(name, uses, new HashSet<>())));

    reach.forEach(
        (name, reached) -> {
          List<String> cycle =
              reached.stream()
                  .filter(other -> reach.getOrDefault(other, Set.of()).contains(name))
                  .toList();
          assertWithMessage(cycle.toString()).that(cycle.size()).isAtMost(12);
        });
  }

  /** The place of a class's package in the order, or -1 if it is not internal to this module. */
  private static int rankOf(JavaClass type) {
    String prefix = ROOT + ".internal.";
    if (!type.getPackageName().startsWith(prefix)) {
      return -1;
    }
    String name = type.getPackageName().substring(prefix.length());
    assertThat(ORDER).contains(name);
    return ORDER.indexOf(name);
  }

  private static String outermost(JavaClass type) {
    return type.getBaseComponentType().getName().replaceFirst("\\$.*", "");
  }

  private static Set<String> reachable(
      String from, Map<String, Set<String>> uses, Set<String> seen) {
    for (String next : uses.getOrDefault(from, Set.of())) {
      if (seen.add(next)) {
        reachable(next, uses, seen);
      }
    }
    return seen;
  }
}
