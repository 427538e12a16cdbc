package dev.scenelink.consumers;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is installed and deployed is complete, and is all that a Maven project needs. */
@Tag("slow")
class ReleaseIT {
  private static final List<String> PLUGINS =
      List.of("scenelink-gradle-plugin", "scenelink-maven-plugin");
  private static final List<String> POMS =
      List.of("dev.scenelink.gradle.plugin", "scenelink-bom", "scenelink-parent");

  @Test
  void theBomListsEveryLibraryThatIsPublished() throws Exception {
    for (Path repository : List.of(Release.get().installed(), Release.get().deployed())) {
      try (Stream<Path> published = Files.list(group(repository))) {
        assertThat(
                published
                    .filter(Files::isDirectory)
                    .map(artifact -> artifact.getFileName().toString()))
            .containsExactlyElementsIn(Stream.concat(withJars().stream(), POMS.stream()).toList());
      }
    }
  }

  @Test
  void everyJarHasSourcesAndJavadoc() throws Exception {
    for (Path repository : List.of(Release.get().installed(), Release.get().deployed())) {
      for (String artifact : withJars()) {
        String name = artifact + "-" + Release.VERSION;
        assertThat(
                Folders.files(group(repository).resolve(artifact), ".jar").stream()
                    .map(jar -> jar.getFileName().toString()))
            .containsAtLeast(name + ".jar", name + "-sources.jar", name + "-javadoc.jar");
      }
    }
  }

  @Test
  void aBuildInAnotherPlaceAndTimeZoneGivesTheSameArchives() throws Exception {
    List<Path> targets =
        Pattern.compile("<module>(.+)</module>")
            .matcher(Files.readString(Release.PROJECT.resolve("pom.xml")))
            .results()
            .map(module -> Release.PROJECT.resolve(module.group(1)).resolve("target"))
            .toList();

    for (Path deployed : Folders.files(group(Release.get().deployed()), ".jar")) {
      Path twin =
          targets.stream()
              .map(target -> target.resolve(deployed.getFileName()))
              .filter(Files::exists)
              .findFirst()
              .orElse(null);
      assertWithMessage("%s, which a build of the whole project leaves", deployed.getFileName())
          .that(twin)
          .isNotNull();
      assertWithMessage("where %s differs", twin)
          .that(Files.mismatch(twin, deployed))
          .isEqualTo(-1);
    }
  }

  @Test
  void afterAnInstallAnotherProjectNeedsNothingMore(@TempDir Path folder) throws Exception {
    Game.copyOf("it/maven", folder);

    assertThat(Maven.play(Maven.in(folder, Release.get().installed())).succeeds())
        .contains("Linked on Java");
  }

  @Test
  void theFolderServesEveryLibraryAndTheMavenPlugin(@TempDir Path folder) throws Exception {
    Path game = Game.copyOf("it/maven", folder.resolve("game")).folder();
    Path local = folder.resolve("local");
    String dependencies =
        Release.libraries().stream()
            .map(
                "<dependency><groupId>dev.scenelink</groupId><artifactId>%s</artifactId></dependency>"
                    ::formatted)
            .collect(joining());
    // A game brings its own engine, which the proxies of scenelink-jme3 need from the start.
    Folders.edit(
        game.resolve("pom.xml"),
        "(?s)<dependencies>.*</dependencies>",
        """
        <dependencyManagement><dependencies><dependency>
          <groupId>dev.scenelink</groupId><artifactId>scenelink-bom</artifactId>
          <version>%s</version><type>pom</type><scope>import</scope>
        </dependency></dependencies></dependencyManagement>
        <dependencies>%s<dependency>
          <groupId>org.jmonkeyengine</groupId><artifactId>jme3-core</artifactId><version>%s</version>
        </dependency></dependencies>
        """
            .formatted(Release.VERSION, dependencies, System.getProperty("jme3.version")));

    String printed =
        Maven.play(Maven.withFolder(game, local, Release.get().deployed()))
            .with(
                "dev.scenelink:scenelink-maven-plugin:" + Release.VERSION + ":check",
                "-Dscenelink.skip")
            .succeeds();

    assertThat(printed).contains("Linked on Java");
    // Maven notes where each file came from, so an earlier install cannot have filled a gap.
    List<Path> origins = Folders.files(group(local), "_remote.repositories");
    assertThat(origins.size()).isGreaterThan(Release.libraries().size());
    for (Path origin : origins) {
      assertThat(Files.readString(origin)).doesNotContainMatch(">(?!deployed=)");
    }
  }

  private static Path group(Path repository) {
    return repository.resolve("dev/scenelink");
  }

  private static List<String> withJars() throws IOException {
    return Stream.concat(Release.libraries().stream(), PLUGINS.stream()).toList();
  }
}
