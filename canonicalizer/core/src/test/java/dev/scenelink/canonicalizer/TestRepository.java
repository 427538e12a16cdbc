package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import org.junit.jupiter.api.Assumptions;

/** Runs Git in a test's folder, and skips the test where Git is not installed. */
record TestRepository(Path folder) {
  void git(String arguments) throws InterruptedException {
    String command = "git -c user.name=a -c user.email=a@example.com -c commit.gpgsign=false ";
    ProcessBuilder git = new ProcessBuilder((command + arguments).split(" "));
    git.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
    Process process;
    try {
      process = git.directory(folder.toFile()).redirectOutput(Redirect.DISCARD).start();
    } catch (IOException e) {
      process = Assumptions.abort("Git is not installed");
    }
    assertWithMessage(arguments).that(process.waitFor()).isEqualTo(0);
  }

  void commit() throws InterruptedException {
    git("add -A");
    git("commit -q --no-verify --allow-empty -m change");
  }
}
