package dev.scenelink.consumers;

import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Path;

/** A version of Gradle. Its home is in this module's output, so its daemons serve nobody else. */
enum Gradle {
  EIGHT("GRADLE8"),
  NINE("GRADLE9");

  private static final Path HOME = Path.of("target/gradle-home").toAbsolutePath();

  private final String variable;

  Gradle(String variable) {
    this.variable = variable;
  }

  /** A build that can find SceneLink in the deployed folder, and is given no other place. */
  Command in(Path project) throws IOException, InterruptedException {
    return command(project)
        .with("--configuration-cache", "--console=plain", "--no-watch-fs")
        .with("-Dorg.gradle.jvmargs=-Xmx1500m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
        // The daemon ends by itself if the tests are killed.
        .with("-Dorg.gradle.daemon.idletimeout=60000")
        .with("-PsceneLinkFolder=" + Release.get().deployed().toUri());
  }

  void stopDaemon() throws IOException, InterruptedException {
    command(Path.of("target")).with("--stop").succeeds();
  }

  private Command command(Path folder) {
    String program = System.getenv(variable);
    assertWithMessage("The slow tests need %s to name that version's bin/gradle", variable)
        .that(program)
        .isNotNull();
    return new Command(folder, program).with("--gradle-user-home", HOME);
  }
}
