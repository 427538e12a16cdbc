package dev.scenelink.consumers;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code mvn install} in a fresh copy of this project, into an empty local repository. */
@Tag("slow")
class InstallIT {
  private static final List<String> BESIDE_THE_LIBRARIES =
      List.of("scenelink-bom", "scenelink-maven-plugin", "scenelink-parent");

  private static Path repository;

  @BeforeAll
  static void install(@TempDir Path folder) throws Exception {
    repository = install(folder, "UTC", "-DskipTests");
  }

  private static Path install(Path folder, String timeZone, Object... options) throws Exception {
    Path clone = Folders.copySources(Path.of(".."), folder.resolve("clone"));
    Path into = folder.resolve("repository");
    Maven.in(clone, into).env("TZ", timeZone).with("install").with(options).succeeds();
    return into;
  }

  @Test
  void anotherProjectNeedsNothingMore(@TempDir Path folder) throws Exception {
    Game.copyOf("it/maven", folder);

    assertThat(Maven.play(Maven.in(folder, repository)).succeeds()).contains("Linked on Java");
  }

  @Test
  void theBomListsEveryLibraryThatIsInstalled() throws IOException {
    try (Stream<Path> installed = Files.list(group(repository))) {
      assertThat(installed.map(artifact -> artifact.getFileName().toString()))
          .containsExactlyElementsIn(published());
    }
  }

  @Test
  void everyLibraryHasSourcesAndJavadoc() throws IOException {
    for (String library : libraries()) {
      for (String suffix : List.of("-sources.jar", "-javadoc.jar")) {
        assertWithMessage(library + suffix)
            .that(Folders.files(group(repository).resolve(library), suffix))
            .hasSize(1);
      }
    }
  }

  @Test
  void aBuildInAnotherPlaceAndTimeZoneGivesTheSameArchives(@TempDir Path folder) throws Exception {
    Path other =
        install(
            folder,
            "Asia/Tokyo",
            "-Dmaven.test.skip",
            "--also-make",
            "--projects",
            ":" + String.join(",:", published()));

    assertThat(Folders.digests(group(other), ".jar"))
        .containsExactlyEntriesIn(Folders.digests(group(repository), ".jar"));
  }

  private static Path group(Path repository) {
    return repository.resolve("dev/scenelink");
  }

  private static List<String> published() throws IOException {
    return Stream.concat(libraries().stream(), BESIDE_THE_LIBRARIES.stream()).toList();
  }

  private static List<String> libraries() throws IOException {
    return Pattern.compile("<dependency>.*?<artifactId>(.*?)<", Pattern.DOTALL)
        .matcher(Files.readString(Path.of("../bom/pom.xml")))
        .results()
        .map(found -> found.group(1))
        .toList();
  }
}
