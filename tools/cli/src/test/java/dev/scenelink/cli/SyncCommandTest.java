package dev.scenelink.cli;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.cli.Run.scenelink;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class SyncCommandTest {
  @TempDir Path maps;
  @TempDir Path classes;

  @Test
  void syncComparesAndWritesAndCheckJudges() throws IOException {
    Files.writeString(
        Files.createDirectories(classes.resolve("META-INF/services"))
            .resolve("dev.scenelink.runtime.generated.LinkEntry"),
        "game.Links");
    Files.copy(
        Path.of("../../processor/javac/src/test/resources/frozen/classes-1.json"),
        Files.createDirectories(classes.resolve("META-INF/scenelink")).resolve("game.Links.json"));
    Files.writeString(
        maps.resolve("hall.tmx"),
        """
        <map width="1" height="1" tilewidth="8" tileheight="8"><objectgroup>
        <object id="1" type="Door"><properties><property name="locked" value="yes"/></properties>
        </object></objectgroup></map>
        """);

    assertThat(scenelink("sync", "--check", "--classes", classes, maps).code()).isEqualTo(1);
    assertThat(maps.toFile().list()).hasLength(1);
    assertThat(scenelink("sync", "--classes", classes, maps).out()).contains("1 updated");
    assertThat(scenelink("sync", "--check", "--classes", classes, maps).code()).isEqualTo(0);
    assertThat(scenelink("check", maps).code()).isEqualTo(0);
    assertThat(scenelink("check", "--classes", classes, maps).out()).contains("1 problem");
  }

  @Test
  void classesThatDescribeNothingAreAMistake() {
    assertThat(scenelink("sync", maps).err()).contains("--classes");
    assertThat(scenelink("check", "--classes", classes, maps).err()).contains("no @LevelType");
  }
}
