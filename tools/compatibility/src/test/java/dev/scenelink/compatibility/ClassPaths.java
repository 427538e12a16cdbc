package dev.scenelink.compatibility;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** SceneLink's jars, today's or the release's, each with the same engines and libraries. */
final class ClassPaths {
  private ClassPaths() {}

  static List<Path> today() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .map(Path::of)
        .filter(Files::isRegularFile)
        .toList();
  }

  static List<Path> release() {
    Stream<Path> others = today().stream().filter(jar -> !nameOf(jar).startsWith("scenelink-"));
    return Stream.concat(Release.PUBLISHED.stream().map(Release::jar), others).toList();
  }

  static Path todaysJar(String module) {
    return today().stream()
        .filter(jar -> nameOf(jar).matches(Release.artifact(module) + "-\\d.*"))
        .findFirst()
        .orElseThrow(() -> new AssertionError(module + " has no jar on the class path"));
  }

  /** A copy of today's jar that lacks one class, to show that a check can fail. */
  static Path todaysJarWithout(String module, String className, Path folder) throws IOException {
    Path copy = Files.copy(todaysJar(module), folder.resolve("damaged.jar"));
    try (FileSystem jar = FileSystems.newFileSystem(copy)) {
      Files.delete(jar.getPath(className.replace('.', '/') + ".class"));
    }
    return copy;
  }

  /** Adds classes that the release compiled, given by their paths in its build. */
  static List<Path> with(List<Path> jars, String... compiledByRelease) {
    return Stream.concat(Stream.of(compiledByRelease).map(Release::file), jars.stream()).toList();
  }

  static String join(List<Path> classPath) {
    return classPath.stream().map(Path::toString).collect(joining(File.pathSeparator));
  }

  private static String nameOf(Path jar) {
    return jar.getFileName().toString();
  }
}
