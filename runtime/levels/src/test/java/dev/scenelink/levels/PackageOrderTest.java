package dev.scenelink.levels;

import static com.google.common.truth.Truth.assertWithMessage;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

final class PackageOrderTest {
  private static final String ROOT = "dev.scenelink.levels";
  private static final List<String> ORDER =
      List.of(
          "platform",
          "model",
          "engine",
          "text",
          "content",
          "typed",
          "ldtk",
          "tiled",
          "gltf",
          "folder",
          "play",
          "levels");

  @Test
  void aPackageUsesOnlyThoseBeforeIt() {
    ClassFileImporter importer =
        new ClassFileImporter().withImportOption(new ImportOption.DoNotIncludeTests());
    for (JavaClass type : importer.importPackages(ROOT)) {
      for (Dependency use : type.getDirectDependenciesFromSelf()) {
        if (use.getTargetClass().getPackageName().startsWith(ROOT)) {
          assertWithMessage(use.getDescription())
              .that(rankOf(use.getTargetClass()))
              .isAtMost(rankOf(type));
        }
      }
    }
  }

  private static int rankOf(JavaClass type) {
    int rank = ORDER.indexOf(type.getPackageName().replaceFirst(".*\\.", ""));
    assertWithMessage("the place of %s", type.getPackageName()).that(rank).isAtLeast(0);
    return rank;
  }
}
