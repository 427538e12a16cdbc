package dev.scenelink.consumers;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The Maven that runs this build, kept from writing to the user's local repository. */
final class Maven {
  /** Where the invoker plugin has installed the packaged jars. */
  static final Path REPOSITORY = Path.of(System.getProperty("consumers.repository"));

  private Maven() {}

  static Command in(Path project) throws IOException {
    return in(project, REPOSITORY);
  }

  static Command in(Path project, Path repository) throws IOException {
    String users = Path.of(System.getProperty("users.repository")).toUri().toString();
    Path settings =
        Files.writeString(
            Path.of("target/settings.xml").toAbsolutePath(),
            Files.readString(Path.of("src/it/settings.xml"))
                .replace("@localRepositoryUrl@", users));
    String program = File.separatorChar == '/' ? "mvn" : "mvn.cmd";
    return new Command(project, Path.of(System.getProperty("maven.home"), "bin", program))
        .env("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
        .with("-B", "--global-settings", settings, "-Dmaven.repo.local=" + repository);
  }

  /** Compiles a game and runs its {@code game.Main}. */
  static Command play(Command maven) {
    return maven.with(
        "compile", "org.codehaus.mojo:exec-maven-plugin:3.6.4:java", "-Dexec.mainClass=game.Main");
  }
}
