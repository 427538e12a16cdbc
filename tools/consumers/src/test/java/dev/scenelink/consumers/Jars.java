package dev.scenelink.consumers;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The packaged jars, picked from this test's class path. */
final class Jars {
  static final String PROCESSOR =
      path("scenelink-processor", "scenelink-annotations", "javapoet", "asm");
  static final String LIBRARIES =
      path(
          "scenelink-annotations",
          "scenelink-runtime",
          "scenelink-scenes",
          "scenelink-canonicalizer",
          "scenelink-io",
          "scenelink-levels",
          "snakeyaml-engine");

  private Jars() {}

  static Path of(String artifact) {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .map(Path::of)
        .filter(jar -> jar.getFileName().toString().matches(artifact + "-\\d.*\\.jar"))
        .findFirst()
        .orElseThrow(() -> new AssertionError(artifact + " is not on the class path as a jar"));
  }

  private static String path(String... artifacts) {
    return Stream.of(artifacts).map(a -> of(a).toString()).collect(joining(File.pathSeparator));
  }
}
