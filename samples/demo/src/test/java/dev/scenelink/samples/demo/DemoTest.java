package dev.scenelink.samples.demo;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DemoTest {
  /** The castle as it is kept in version control, where the Maven plugin checks it. */
  static final Path SCENES = Path.of("scenes");

  @TempDir Path folder;

  @Test
  void theGeneratorWritesTheScenesThatAreKept() throws IOException {
    Castle.generate(folder);

    for (String file : Castle.FILES) {
      assertThat(Files.readString(folder.resolve(file)))
          .isEqualTo(Files.readString(SCENES.resolve(file)));
    }
  }

  @Test
  void theDemoShowsEachFieldFollowingItsTarget() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();

    new Demo(folder, new PrintStream(out, true, UTF_8)).run();

    String output = out.toString(UTF_8);
    assertThat(valuesOf("lever.door", output))
        .containsExactly(
            "null",
            "Cells/Cell door in scene \"dungeon\", open",
            "null",
            "Cells/Cell door in scene \"dungeon\", shut")
        .inOrder();
    assertThat(valuesOf("Jailbreak", output).get(2)).isEqualTo("Camera -> null, Gate -> null");
    assertThat(valuesOf("Siege", output).get(2)).startsWith("Camera -> Tower camera");
    assertThat(output).contains("[TARGET_MISSING] timeline:Camera of ");
    assertThat(output).doesNotContain("DIFFERENT");
  }

  private static List<String> valuesOf(String field, String output) {
    return output
        .lines()
        .filter(line -> line.strip().startsWith(field))
        .map(line -> line.substring(line.indexOf("= ") + 2))
        .toList();
  }
}
