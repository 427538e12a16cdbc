package dev.scenelink.levels;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.levels.Assets.links;
import static dev.scenelink.levels.Assets.object;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.levels.Game.Door;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.runtime.LinkAddress;
import java.io.File;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A game follows the old names that {@code scenelink rename} has noted. */
final class OldNamesTest {
  /** Files like this one are in users' projects, and must always be read. */
  private static final String VERSION_2 =
      """
      version=2
      formerly.deep/la\\ crypte.tmx=dungeon.tmx, caves%2C wet.tmx
      formerly.deep/la\\ crypte.tmx#Herse\\ dorée=Gate, Portcullis
      """;

  private final Game game = new Game();
  private final Assets assets = game.assets;

  private void move(String from, String to, String... notes) {
    assets.put(to, assets.files.remove(from));
    assets.put("scenelink.properties", "version=2\n" + String.join("\n", notes));
  }

  @Test
  void version2LeadsEveryOldNameToItsLevelAndObject() {
    assets.files.remove("dungeon.tmx");
    assets
        .put("scenelink.properties", VERSION_2)
        .map("deep/la crypte.tmx", object(27, "Door", "Herse dorée"))
        .map(
            "hub.tmx",
            object(
                1,
                "Lever",
                "",
                "others",
                "dungeon.tmx#Gate\ncaves, wet.tmx#Portcullis\ndeep/la crypte.tmx#Herse dorée"));

    Door door = game.door("Gate");

    assertThat(door.name).isEqualTo("Herse dorée");
    assertThat(game.lever().others).containsExactly(door, door, door);
    assertThat(game.problems).isEmpty();
    for (String name :
        List.of("la crypte", "deep/la crypte", "deep/la crypte.tmx", "dungeon.tmx")) {
      LevelInfo level = game.levels().load(name).info();
      assertThat(List.of(level.id(), level.name(), level.file()))
          .isEqualTo(List.of("dungeon.tmx", "la crypte", "deep/la crypte.tmx"));
    }
  }

  @Test
  void theProgressAndAnAddressOutlastTheRenameOfAMapAndOfAnObjectThatIsMovedToo() {
    game.levels().destroy(game.door("Hatch"));
    LinkAddress gate = game.links.addressOf(game.lever(), "door");
    game.levels().move(game.door("Gate"), game.levels().load("hub"));
    move(
        "dungeon.tmx",
        "crypt.tmx",
        "formerly.crypt.tmx=dungeon.tmx",
        "formerly.crypt.tmx#Trap=Hatch");
    assets.map(
        "crypt.tmx",
        object(27, "Door", "Gate") + "<object id='28' type='Door' name='Trap' x='9'/>");

    Game next = game.restarted();

    assertThat(next.levels().load("crypt").all(Door.class)).isEmpty();
    assertThat(next.levels().load("hub").all(Door.class)).containsExactly(next.lever().door);
    assertThat(next.links.visit(gate, Door.class, door -> {})).isTrue();
    assertThat(next.problems).isEmpty();
  }

  @Test
  void oldNamesAreFoundInAFolderBelowTheOpenedOneWhateverSettingsArePassed() {
    assets
        .map("maps/crypt.tmx", "")
        .put("maps/scenelink.properties", "version=2\nformerly.crypt.tmx=cellar.tmx");

    LevelProject project = LevelProject.open(assets, "", List.of(), LevelSettings.none());

    assertThat(project.require("maps/crypt.tmx").id()).isEqualTo("maps/cellar.tmx");
    assertThat(project.require("maps/cellar.tmx").file()).isEqualTo("maps/crypt.tmx");
  }

  @Test
  void oldNamesAreFoundAboveTheWorkingFolder() {
    String here = new File("").getAbsoluteFile().getName();
    assets.put("crypt.tmx", assets.files.remove("dungeon.tmx"));
    assets.put(
        "../scenelink.properties",
        "version=2\nformerly.%1$s/crypt.tmx=%1$s/dungeon.tmx".formatted(here));

    assertThat(assets.read("crypt").info().id()).isEqualTo("dungeon.tmx");
  }

  @Test
  void aWorldAndAPairFromAnotherBranchFollow() {
    move("dungeon.tmx", "crypt.tmx", "formerly.crypt.tmx=dungeon.tmx", "tiled-link=map:door");
    assets
        .map("hub.tmx", object(1, "Lever", "", "map", "Dungeon", "door", "27"))
        .put("all.world", "{\"maps\":[{\"fileName\":\"dungeon.tmx\",\"x\":320}]}");

    LevelProject world = assets.project("all.world");

    assertThat(world.warnings()).isEmpty();
    assertThat(world.require("crypt").x()).isEqualTo(320);
    assertThat(game.door("27")).isSameInstanceAs(game.lever().door);
  }

  @Test
  void aLinkMayStillStartAtAFolderThatItsLevelHasLeft() {
    move("hub.tmx", "town/hub.tmx", "formerly.town/hub.tmx=hub.tmx");

    assertThat(links(assets.read("hub").objects().get(0)))
        .containsExactly("Door -> dungeon.tmx#Gate");
  }

  @Test
  void aNewFileWithAnOldNameIsRefusedAndGetsNoLinkOrProgress() {
    game.levels().destroy(game.door("Hatch"));
    move("dungeon.tmx", "crypt.tmx", "formerly.crypt.tmx=dungeon.tmx");
    assets.map("dungeon.tmx", object(27, "Door", "Gate") + object(28, "Door", "Hatch"));

    Game next = game.restarted();

    assertThat(next.levels().load("crypt").all(Door.class)).hasSize(1);
    assertThat(next.problems).hasSize(1);
    assertThat(next.problems.get(0)).contains("dungeon.tmx is an old name of crypt.tmx");
    assertThrows(LevelException.class, () -> next.levels().load("dungeon"));
    assertThat(next.lever().door).isNull();
    assertThat(next.problems.get(1)).contains("dungeon.tmx is an old name of crypt.tmx");
  }

  @Test
  void aNewObjectWithAnOldNameTakesOverNoLink() {
    assets
        .put("scenelink.properties", "version=2\nformerly.dungeon.tmx#Portcullis=Gate")
        .map("dungeon.tmx", object(27, "Door", "Portcullis") + object(29, "Door", "Gate"));

    game.door("27");

    assertThat(game.lever().door).isNull();
    assertThat(game.problems).hasSize(1);
  }

  @Test
  void twoBranchesRenamesOfOneLevelAreRefused() {
    move("dungeon.tmx", "a.tmx", "formerly.a.tmx=dungeon.tmx", "formerly.b.tmx=dungeon.tmx");

    assertThat(assets.refusal("hub")).contains("dungeon.tmx is a name of both a.tmx and b.tmx");
  }
}
