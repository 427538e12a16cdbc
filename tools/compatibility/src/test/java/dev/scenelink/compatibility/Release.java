package dev.scenelink.compatibility;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Release 1.0.0, built from its commit the first time that a test asks for it. */
final class Release {
  private static final String COMMIT = "7a59323";
  private static final Path FOLDER = Path.of(System.getProperty("release.folder"));

  /** The folders of the modules that the release published. */
  static final List<String> PUBLISHED =
      List.of(
          "annotations",
          "processor",
          "runtime",
          "canonicalizer",
          "scenes",
          "engines/jme3",
          "engines/ashley",
          "engines/artemis",
          "tools/maven-plugin");

  private Release() {}

  static Path jar(String module) {
    return file(module + "/target/" + artifact(module) + "-1.0.0.jar");
  }

  static String artifact(String module) {
    return "scenelink-" + Path.of(module).getFileName();
  }

  /** A source file of the release, or one that its build made. */
  static synchronized Path file(String path) {
    Path built = FOLDER.resolve("built");
    try {
      if (!Files.exists(built)) {
        build();
        Files.createFile(built);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return FOLDER.resolve(path);
  }

  private static void build() throws IOException {
    Files.createDirectories(FOLDER);
    Path archive = FOLDER.resolve("source.tar");
    Program.run(Path.of("../.."), "git", "archive", "--output", archive, COMMIT).succeeds();
    Program.run(FOLDER, "tar", "xf", archive).succeeds();
    Path maven = Path.of(System.getProperty("maven.home"), "bin", "mvn");
    Program.run(
            FOLDER, maven, "-B", "-q", "package", "-DskipTests", "-pl", "!benchmarks,!consumers")
        .succeeds();
  }
}
