package dev.scenelink.consumers;

import static com.google.common.truth.Truth.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the manual shows is what the games here build with. */
class ManualTest {
  @Test
  void theMavenGameHasTheManualsSnippetAndNothingMore() throws IOException {
    assertThat(read("tools/consumers/src/it/maven/pom.xml"))
        .endsWith(
            "</properties>"
                + flatten(Manual.snippet("docs/builds.md", "maven-snippet"))
                + "</project>");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gradle-settings-snippet", "gradle-snippet"})
  void theReadmeHasTheGradleLinesThatAreBuilt(String marker) throws IOException {
    assertThat(read("README.md")).contains(flatten(Manual.snippet("docs/builds.md", marker)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tools/consumers/src/games/kotlin/build.gradle.kts",
        "tools/consumers/src/games/kotlin/src/main/kotlin/game/Lever.kt",
        "tools/consumers/src/it/shaded/app/pom.xml"
      })
  void aSnippetIsQuotedFromItsGame(String file) throws IOException {
    assertThat(read(file)).contains(flatten(Manual.snippet("docs/builds.md", "from: " + file)));
  }

  private static String read(String file) throws IOException {
    return flatten(Files.readString(Path.of("../..", file)));
  }

  private static String flatten(String text) {
    return text.replaceAll("\\s*\\R\\s*", "");
  }
}
