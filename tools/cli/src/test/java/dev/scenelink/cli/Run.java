package dev.scenelink.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** What a command printed, with LF line endings, and its exit code. */
record Run(int code, String out, String err) {
  static final Path JAR = Path.of("target", "scenelink.jar").toAbsolutePath();
  static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

  Run {
    out = out.replace(System.lineSeparator(), "\n");
    err = err.replace(System.lineSeparator(), "\n");
  }

  static Run scenelink(Object... args) {
    return piping("", args);
  }

  static Run piping(String input, Object... args) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    int code =
        SceneLink.run(
            new ByteArrayInputStream(input.getBytes(UTF_8)),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            Arrays.stream(args).map(Object::toString).toArray(String[]::new));
    return new Run(code, out.toString(UTF_8), err.toString(UTF_8));
  }

  static Run process(ProcessBuilder builder) throws IOException, InterruptedException {
    Path err = Files.createTempFile("scenelink", ".txt");
    try {
      Process process = builder.redirectError(err.toFile()).start();
      String out = new String(process.getInputStream().readAllBytes(), UTF_8);
      return new Run(process.waitFor(), out, new String(Files.readAllBytes(err), UTF_8));
    } finally {
      Files.delete(err);
    }
  }
}
