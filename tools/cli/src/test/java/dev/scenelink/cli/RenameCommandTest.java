package dev.scenelink.cli;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.cli.Run.scenelink;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class RenameCommandTest {
  private static final String MAP =
      """
      <map width="1" height="1" tilewidth="8" tileheight="8"><objectgroup>
      <object id="1"><properties><property name="exit" value="%s"/></properties></object>
      </objectgroup></map>
      """;

  @TempDir Path maps;

  @Test
  void itRehearsesRenamesAndRefuses() throws IOException {
    Path hub = Files.writeString(maps.resolve("hub.tmx"), MAP.formatted("dungeon"));
    Path dungeon = Files.writeString(maps.resolve("dungeon.tmx"), MAP.formatted("hub"));
    Path crypt = maps.resolve("crypt.tmx");

    Run rehearsal = scenelink("rename", "--dry-run", "--tiled-link", "exit", dungeon, crypt);
    assertThat(maps.toFile().list()).asList().containsExactly("hub.tmx", "dungeon.tmx");
    Run run = scenelink("rename", "--tiled-link", "exit", dungeon, crypt);

    assertThat(run.code()).isEqualTo(0);
    assertThat(rehearsal.out())
        .isEqualTo(run.out() + "This was a dry run, so nothing has changed.\n");
    assertThat(Files.readString(hub)).isEqualTo(MAP.formatted("crypt"));
    assertThat(scenelink("graph", "--tiled-link", "exit", maps).out()).doesNotContain("dungeon");
    assertThat(scenelink("rename", dungeon, crypt).out()).isEqualTo("Nothing is left to rename.\n");
    assertThat(scenelink("rename", hub, crypt).code()).isEqualTo(2);
  }
}
