package dev.scenelink.consumers;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A program that runs in a process of its own, as it would from a user's shell. */
final class Command {
  static final Path THIS_JDK = Path.of(System.getProperty("java.home"));

  private final ProcessBuilder process;

  Command(Path folder, Object program) {
    process = new ProcessBuilder(program.toString()).directory(folder.toFile());
    process.redirectErrorStream(true);
    env("JAVA_HOME", THIS_JDK);
  }

  static Path jdk25() {
    String home = System.getenv("JAVA25_HOME");
    assertWithMessage("The slow tests need JAVA25_HOME to name a JDK 25").that(home).isNotNull();
    return Path.of(home);
  }

  Command env(String name, Object value) {
    process.environment().put(name, value.toString());
    return this;
  }

  Command with(Object... arguments) {
    List.of(arguments).forEach(argument -> process.command().add(argument.toString()));
    return this;
  }

  /** Runs it, and returns what it printed. */
  String succeeds() throws IOException, InterruptedException {
    return run(true);
  }

  String fails() throws IOException, InterruptedException {
    return run(false);
  }

  private String run(boolean succeeds) throws IOException, InterruptedException {
    Path log = Files.createTempFile("command", ".log");
    Process running = process.redirectOutput(log.toFile()).start();
    try {
      boolean ended = running.waitFor(15, TimeUnit.MINUTES);
      String printed = Files.readString(log);
      assertWithMessage("%s printed:\n%s", process.command(), printed)
          .that(ended && (running.exitValue() == 0) == succeeds)
          .isTrue();
      return printed;
    } finally {
      running.destroy();
      Files.delete(log);
    }
  }
}
