package dev.scenelink.consumers;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The Maven that runs this build, kept from writing to the user's local repository. */
final class Maven {
  /** Where the invoker plugin has installed the packaged jars. */
  static final Path REPOSITORY = Path.of(System.getProperty("consumers.repository"));

  private static final Path SETTINGS = Path.of("src/it/settings.xml");

  private Maven() {}

  static Command in(Path project) throws IOException {
    return in(project, REPOSITORY);
  }

  static Command in(Path project, Path repository) throws IOException {
    return withSettings(project, repository, Files.readString(SETTINGS));
  }

  /** A Maven that looks in the folder first, under the name {@code deployed}. */
  static Command withFolder(Path project, Path repository, Path folder) throws IOException {
    String place = "<id>deployed</id><url>" + folder.toUri() + "</url>";
    return withSettings(
        project,
        repository,
        Files.readString(SETTINGS)
            .replace("<repositories>", "<repositories><repository>" + place + "</repository>")
            .replace(
                "<pluginRepositories>",
                "<pluginRepositories><pluginRepository>" + place + "</pluginRepository>"));
  }

  private static Command withSettings(Path project, Path repository, String text)
      throws IOException {
    String users = Path.of(System.getProperty("users.repository")).toUri().toString();
    Path settings =
        Files.writeString(
            Files.createTempFile(Path.of("target").toAbsolutePath(), "settings", ".xml"),
            text.replace("@localRepositoryUrl@", users));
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
