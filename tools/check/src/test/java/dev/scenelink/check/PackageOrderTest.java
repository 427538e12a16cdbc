package dev.scenelink.check;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Holds the packages to what their descriptions state. */
final class PackageOrderTest {
  private static final String ROOT = "dev.scenelink.check";
  private static final JavaClasses CLASSES =
      new ClassFileImporter().importPackages(ROOT + ".internal");

  @Test
  void readersAndOutputsKnowNothingOfEachOther() {
    List<String> apart = List.of("engines", "levels", "unity", "output", "sync", "rename");
    for (String user :
        List.of("search", "classes", "engines", "levels", "unity", "output", "sync")) {
      String[] others =
          apart.stream()
              .filter(other -> !other.equals(user))
              .map(other -> ROOT + ".internal." + other)
              .toArray(String[]::new);
      noClasses()
          .that()
          .resideInAPackage(ROOT + ".internal." + user)
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(others)
          .orShould()
          .dependOnClassesThat()
          .resideInAnyPackage(ROOT, ROOT + ".internal")
          .check(CLASSES);
    }
  }
}
