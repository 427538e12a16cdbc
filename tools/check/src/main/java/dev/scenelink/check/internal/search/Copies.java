package dev.scenelink.check.internal.search;

import dev.scenelink.levels.internal.text.FilePaths;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Knows the folders in which tools keep copies of scenes. */
public final class Copies {
  /** These are build output wherever they are, even if the build file is not beside them. */
  private static final Set<String> OUTPUT =
      Set.of(
          "target/classes",
          "target/test-classes",
          "build/classes",
          "build/resources",
          "build/intermediates",
          "out/production",
          "out/artifacts");

  private Copies() {}

  public static boolean areIn(Path folder) {
    Path absolute = folder.toAbsolutePath().normalize();
    Path parent = absolute.getParent();
    if (parent == null) {
      return false;
    }
    String name = String.valueOf(absolute.getFileName());
    return switch (name.toLowerCase(Locale.ROOT)) {
      case "node_modules" -> true;
      case "target" -> has(parent, "pom.xml", "build.sbt");
      case "build" -> isGradleModule(parent) || has(parent, "build.xml");
      case "bin" -> isGradleModule(parent) || has(parent, ".classpath");
      case "war" -> isGradleModule(parent);
      // LDtk exports each project again, into the folder that has the project's name.
      case "tiled", "simplified" ->
          Files.exists(parent.resolveSibling(parent.getFileName() + ".ldtk"));
      default ->
          OUTPUT.contains(parent.getFileName() + "/" + name) || FilePaths.isBackup(name + "/");
    };
  }

  /** A module that its parent's build configures has no build file of its own. */
  private static boolean isGradleModule(Path folder) {
    return has(folder, "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts")
        || (has(folder, "src") && has(folder, "../settings.gradle", "../settings.gradle.kts"));
  }

  private static boolean has(Path folder, String... anyOf) {
    return Stream.of(anyOf).anyMatch(name -> Files.exists(folder.resolve(name)));
  }
}
