package dev.scenelink.samples.demo;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.LevelType;
import dev.scenelink.annotations.Saved;
import dev.scenelink.levels.Levels;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.Link;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The README's first example. */
@SuppressWarnings("NullAway") // It is written as a newcomer would write it.
final class ReadmeTest {
  @LevelType
  static class Door {
    @Saved boolean open;
  }

  @LevelType
  static class Lever {
    @CrossSceneReference Link<Door> door;
  }

  private record Point(float x, float y) {}

  @TempDir File assets;

  @BeforeEach
  void drawTheLevels() throws IOException {
    draw(
        "hub.tmx",
        "<object id='1' type='Lever'><properties>"
            + "<property name='door' value='dungeon.tmx#Gate'/></properties></object>");
    draw("dungeon.tmx", "<object id='1' type='Door' name='Gate'/>");
    Files.writeString(
        assets.toPath().resolve("castle.world"),
        """
        {"maps": [{"fileName": "hub.tmx", "x": 0, "y": 0},
                  {"fileName": "dungeon.tmx", "x": 1000, "y": 0}]}
        """);
  }

  private void draw(String file, String objects) throws IOException {
    Files.writeString(
        assets.toPath().resolve(file),
        "<map width='10' height='10' tilewidth='16' tileheight='16'><objectgroup>"
            + objects
            + "</objectgroup></map>");
  }

  @AfterEach
  void endTheGame() {
    CrossSceneReferenceManager.getInstance().reset();
  }

  @Test
  void aDoorThatWasOpenedFromAfarIsOpenInTheNextRun() {
    Point player = new Point(80, 80);

    Levels levels = Levels.open(new File(assets, "castle.world"));
    Lever lever = levels.load("hub").all(Lever.class).get(0);

    lever.door.visit(door -> door.open = true); // whether or not the dungeon is loaded
    levels.stream(player.x, player.y, 200, 300); // in each frame: near maps load, far ones unload
    String save = CrossSceneReferenceManager.getInstance().saveProgress(); // the door stays open

    assertThat(levels.get("dungeon")).isNull();
    endTheGame();
    CrossSceneReferenceManager.getInstance().loadProgress(save);
    Levels nextRun = Levels.open(new File(assets, "castle.world"));
    assertThat(nextRun.load("dungeon").get("Gate", Door.class).open).isTrue();
  }
}
