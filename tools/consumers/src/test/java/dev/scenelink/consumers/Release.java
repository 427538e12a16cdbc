package dev.scenelink.consumers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What {@code mvn deploy} leaves, when it runs in a fresh clone of this project and in another time
 * zone. The tests share one run.
 */
record Release(Path scratch) {
  static final String VERSION = System.getProperty("scenelink.version");
  static final Path PROJECT = Path.of("../..").toAbsolutePath().normalize();

  private static @Nullable Release built;

  static synchronized Release get() throws IOException, InterruptedException {
    if (built == null) {
      Release release =
          new Release(
              Files.createTempDirectory(PROJECT.resolve("tools/consumers/target"), "release"));
      Maven.in(release.cloneProject(), release.installed())
          .env("TZ", "Asia/Tokyo")
          .with("deploy", "-DskipTests", "-Dmaven.test.skip")
          .with("-DaltDeploymentRepository=folder::" + release.deployed().toUri())
          .succeeds();
      built = release;
    }
    return built;
  }

  /** The artifacts that the BOM lists. */
  static List<String> libraries() throws IOException {
    return Pattern.compile("<dependency>.*?<artifactId>(.*?)<", Pattern.DOTALL)
        .matcher(Files.readString(Path.of("../bom/pom.xml")))
        .results()
        .map(found -> found.group(1))
        .toList();
  }

  /** The folder that was deployed to. */
  Path deployed() {
    return scratch.resolve("deployed");
  }

  /** The local repository of that build, which was empty before it. */
  Path installed() {
    return scratch.resolve("installed");
  }

  /** The clone also gets the uncommitted changes to the files that Git knows. */
  private Path cloneProject() throws IOException, InterruptedException {
    Path clone = scratch.resolve("clone");
    Path changes = scratch.resolve("changes.patch");
    new Command(PROJECT, "git").with("clone", PROJECT.toUri(), clone).succeeds();
    new Command(PROJECT, "git").with("diff", "HEAD", "--binary", "--output=" + changes).succeeds();
    if (Files.size(changes) > 0) {
      new Command(clone, "git").with("apply", changes).succeeds();
    }
    return clone;
  }
}
