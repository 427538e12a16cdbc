package dev.scenelink.processor;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The order of the packages, as each package-info states it. */
class PackageOrderTest {
  private static final String INTERNAL = "dev.scenelink.processor.internal.";
  private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes");

  @Test
  void eachPackageUsesOnlyThoseBeforeIt() {
    var packages = layeredArchitecture().consideringOnlyDependenciesInLayers();
    for (String name :
        List.of("declared", "initial", "model", "rules", "write", "rounds", "javac")) {
      packages = packages.layer(name).definedBy(INTERNAL + name);
    }
    packages
        .layer("entry point")
        .definedBy("dev.scenelink.processor")
        .whereLayer("declared")
        .mayNotAccessAnyLayer()
        .whereLayer("initial")
        .mayOnlyAccessLayers("declared")
        .whereLayer("model")
        .mayNotAccessAnyLayer()
        .whereLayer("rules")
        .mayOnlyAccessLayers("declared", "model")
        .whereLayer("write")
        .mayOnlyAccessLayers("model")
        .whereLayer("rounds")
        .mayOnlyAccessLayers("declared", "model", "rules", "write")
        .whereLayer("javac")
        .mayOnlyAccessLayers("declared", "initial", "rules", "write", "rounds")
        .ensureAllClassesAreContainedInArchitecture()
        .check(CLASSES);
  }

  @Test
  void whatKspSharesKnowsNothingOfJavacsElements() {
    noClasses()
        .that()
        .resideOutsideOfPackages("dev.scenelink.processor", INTERNAL + "javac")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(
            "(com\\.sun|javax\\.annotation\\.processing|javax\\.lang\\.model\\.\\w+)\\.(?!Modifier$).+")
        .check(CLASSES);
  }
}
