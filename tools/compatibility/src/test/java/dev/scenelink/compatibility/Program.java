package dev.scenelink.compatibility;

import static com.google.common.truth.Truth.assertWithMessage;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** How another program ended, and all that it printed. */
record Program(int exitCode, String output) {
  static Program run(Path folder, Object... command) throws IOException {
    List<String> words = Stream.of(command).map(Object::toString).toList();
    Process process =
        new ProcessBuilder(words).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    return new Program(process.onExit().join().exitValue(), output);
  }

  static Program java(Path folder, List<Path> classPath, Object... arguments) throws IOException {
    Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    Stream<Object> start =
        Stream.of(java, "-XX:TieredStopAtLevel=1", "-cp", ClassPaths.join(classPath));
    return run(folder, Stream.concat(start, Stream.of(arguments)).toArray());
  }

  String succeeds() {
    assertWithMessage(output).that(exitCode).isEqualTo(0);
    return output;
  }

  String fails() {
    assertWithMessage(output).that(exitCode).isNotEqualTo(0);
    return output;
  }
}
