package dev.scenelink.runtime;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.scenelink.runtime.adapter.LinkedScenes;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** Holds the runtime's packages to the order that their package-info files state. */
class RoomsTest {
  private static final String ROOT = "dev.scenelink.runtime";

  /** Each may use only those before it. */
  private static final List<String> ORDER =
      List.of(
          "state", "text", "place", "table", "progress", "link", "model", "scene", "save", "life");

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages(ROOT);

  @Test
  void anInternalPackageUsesOnlyThoseBeforeIt() {
    for (int i = 0; i < ORDER.size(); i++) {
      for (String later : ORDER.subList(i + 1, ORDER.size())) {
        noClasses()
            .that()
            .resideInAPackage(ROOT + ".internal." + ORDER.get(i))
            .should()
            .dependOnClassesThat()
            .resideInAPackage(ROOT + ".internal." + later)
            .check(CLASSES);
      }
    }
  }

  @Test
  void everyInternalPackageIsInTheOrder() {
    assertThat(
            CLASSES.getPackage(ROOT + ".internal").getSubpackages().stream()
                .map(room -> room.getRelativeName())
                .toList())
        .containsExactlyElementsIn(ORDER);
  }

  @Test
  void theMachineryNeverCallsTheClassesThatGamesDriveItWith() {
    noClasses()
        .that()
        .resideInAPackage(ROOT + ".internal..")
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(CrossSceneReferenceManager.class, LinkedScenes.class)
        .check(CLASSES);
  }

  @Test
  void noCycleHasMoreThanADozenFiles() {
    Map<String, Set<String>> uses = new HashMap<>();
    for (JavaClass type : CLASSES) {
      Set<String> used = uses.computeIfAbsent(fileOf(type), file -> new HashSet<>());
      type.getDirectDependenciesFromSelf()
          .forEach(use -> used.add(fileOf(use.getTargetClass().getBaseComponentType())));
    }
    Map<String, Set<String>> reach = new HashMap<>();
    uses.keySet().forEach(file -> reach.put(file, reachable(file, uses)));
    reach.forEach(
        (file, reached) -> {
          Set<String> cycle = new TreeSet<>(reached);
          cycle.removeIf(other -> !reach.getOrDefault(other, Set.of()).contains(file));
          assertWithMessage("%s", cycle).that(cycle.size()).isAtMost(12);
        });
  }

  private static Set<String> reachable(String start, Map<String, Set<String>> uses) {
    Set<String> seen = new HashSet<>();
    Deque<String> todo = new ArrayDeque<>(List.of(start));
    while (!todo.isEmpty()) {
      uses.getOrDefault(todo.pop(), Set.of()).stream().filter(seen::add).forEach(todo::push);
    }
    return seen;
  }

  private static String fileOf(JavaClass type) {
    return type.getName().replaceFirst("\\$.*", "");
  }
}
