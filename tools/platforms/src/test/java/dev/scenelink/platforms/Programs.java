package dev.scenelink.platforms;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs other programs, and finds the packaged jars. */
final class Programs {
  static final String JDK = System.getProperty("java.home");
  static final String CLASS_PATH = System.getProperty("java.class.path");

  record Result(int code, String output) {
    String succeeds() {
      assertWithMessage("%s", output).that(code).isEqualTo(0);
      return output;
    }
  }

  private Programs() {}

  static Path jar(String artifact) {
    return Stream.of(CLASS_PATH.split(File.pathSeparator))
        .map(Path::of)
        .filter(jar -> jar.getFileName().toString().matches(artifact + "-\\d.*\\.jar"))
        .findFirst()
        .orElseThrow(() -> new AssertionError(artifact + " is not on the class path as a jar"));
  }

  static Result java(Object classPath, Object... arguments) throws Exception {
    return run(
        Path.of(JDK, "bin", "java"),
        List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8"),
        List.of("-Dstdout.encoding=UTF-8", "-cp", classPath),
        List.of(arguments));
  }

  /** A list among the words stands for its items. */
  static Result run(Object... words) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>();
    addAll(List.of(words), command);
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Result(process.waitFor(), output);
  }

  private static void addAll(List<?> words, List<String> command) {
    for (Object word : words) {
      if (word instanceof List<?> list) {
        addAll(list, command);
      } else {
        command.add(word.toString());
      }
    }
  }
}
