package dev.scenelink.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.check.Editors.object;
import static dev.scenelink.check.Editors.tmx;
import static dev.scenelink.check.Game.link;

import dev.scenelink.check.RecordsTest.InEachFormat;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.scenes.SceneCheck;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** LDtk, Tiled and glTF. */
final class LevelsTest {
  private Game game;

  @BeforeEach
  void makeFolder(@TempDir Path folder) {
    game = new Game(folder);
  }

  @Test
  void anLdtkReferenceIsFollowedByItsIids() throws IOException {
    game.write("castle.ldtk", Editors.ldtk(Editors.DUNGEON, Editors.DOOR_IID));
    assertThat(game.check().summary()).isEqualTo("2 scenes: 0 problems");

    game.write("castle.ldtk", Editors.ldtk("?", Editors.DOOR_IID));
    assertThat(game.causes()).containsExactly("missing_target");
    assertThat(game.problems().get(0))
        .containsMatch(
            "^castle.ldtk:6: The field \"door\" of \"Lever\" .* in level \"Hub\" .* deleted");

    game.write("castle.ldtk", Editors.ldtk(Editors.HUB, Editors.DOOR_IID));
    assertThat(game.causes()).containsExactly("moved_target");
    assertThat(game.problems().get(0)).contains("is in \"Dungeon\", at castle.ldtk:10.");
  }

  @Test
  void ldtkProjectsMayShareIidsAndBackupsAreSkipped() throws IOException {
    game.write("castle.ldtk", Editors.ldtk(Editors.DUNGEON, Editors.DOOR_IID));
    game.write("sequel.ldtk", Editors.ldtk(Editors.DUNGEON, Editors.DOOR_IID));
    game.write("castle/backups/castle.ldtk", Editors.ldtk("?", Editors.DOOR_IID));

    assertThat(game.check().summary()).isEqualTo("4 scenes: 0 problems");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      dungon.tmx#Gate   | missing_scene    | The nearest is "dungeon.tmx".
      old/crypt.tmx#9   | missing_scene    | The nearest is "crypt.tmx".
          sky.tmx#1         | missing_scene    | There is no file sky.tmx. Correct
          dungeon.tmx#Gaet  | missing_target   | The nearest is "Gate".
      dungeon.tmx#9     | missing_target   | no object with the id 9
      dungeon.tmx#Tomb  | moved_target     | is in "crypt.tmx", at crypt.tmx:3.
      dungeon.tmx#Torch | ambiguous_target | on line 5
      """)
  void aTypedLinkIsReportedWithTheLikelyFix(String link, String cause, String advice)
      throws IOException {
    game.write("dungeon.tmx", tmx(object(1, "Gate"), object(2, "Torch"), object(3, "Torch")));
    game.write("crypt.tmx", tmx(object(9, "Tomb")));
    game.write("hub.tmx", tmx(object(7, "Lever", "door", link, "sound", "dungeon.tmx#1")));

    assertThat(game.causes()).containsExactly(cause);
    assertThat(game.problems().get(0))
        .startsWith("hub.tmx:3: The field \"door\" of \"Lever\" (id 7)");
    assertThat(game.problems().get(0)).contains(advice);
  }

  @Test
  void oneNamedMapIsCheckedAgainstThoseThatItLinksInto() throws IOException {
    game.write("deep/dungeon.tmx", tmx(object(1, "Gate", "back", "nowhere.tmx#1")));
    Path hub = game.write("hub.tmx", tmx(object(7, "Lever", "door", "deep/dungeon.tmx#Gate")));

    assertThat(Check.of(List.of(hub)).summary()).isEqualTo("1 scene: 0 problems");
    assertThat(SceneCheck.of(List.of(hub)).findings()).isEmpty();
    assertThat(game.causes()).containsExactly("missing_scene");
  }

  @Test
  void mapsAndModelsLinkIntoEachOther() throws IOException {
    game.write("hub.tmx", tmx(object(7, "Lever", "door", "crypt.glb#Door")));
    game.write("yard.gltf", Editors.gltf("Bell", "crypt.glb#Dor"));
    Files.write(game.folder.resolve("crypt.glb"), Editors.glb(Editors.gltf("Door", "hub.tmx#7")));

    assertThat(game.causes()).containsExactly("missing_target");
    assertThat(game.problems().get(0))
        .containsMatch("^yard.gltf:2: .*\"Bell\".* nearest is \"Door\"");
  }

  @Test
  void aLevelMayLeadToANamedSpatial() throws IOException {
    game.write("assets/rooms/tower.gltf", Editors.gltf("Lever", "crypt.j3o#Thing"));
    assertThat(game.causes()).containsExactly("missing_scene");

    game.scene("assets/rooms/crypt.j3o", "crypt", Game.DOOR);
    assertThat(game.problems().get(0)).contains("has the scene id \"crypt\", and a level knows");

    game.scene("assets/rooms/crypt.j3o", "rooms/crypt.j3o", Game.DOOR);
    assertThat(game.problems().get(0)).contains("setIdFromName");

    Files.delete(game.folder.resolve("assets/rooms/crypt.j3o"));
    game.scene(
        "generated/rooms/crypt.j3o", "rooms/crypt.j3o", LinkId.derive("rooms/crypt.j3o", "Thing"));
    assertThat(game.problems()).isEmpty();

    game.write("assets/rooms/tower.gltf", Editors.gltf("Lever", "crypt.j3o#Thin"));
    assertThat(game.problems().get(0)).contains("The nearest is \"Thing\".");
  }

  @InEachFormat
  void aRecordMayLeadIntoAnEditorsLevel(String format) throws IOException {
    game.write("castle.ldtk", Editors.ldtk(Editors.DUNGEON, Editors.DOOR_IID));
    game.write("assets/maps/yard.tmx", tmx(object(7, "Bell")));
    game.scene(
        "quests" + format,
        "quests",
        null,
        link("door", Editors.DUNGEON, LinkId.fromUuid(Editors.DOOR_IID)),
        link("byId", "maps/yard.tmx", LinkId.derive("maps/yard.tmx", "7")),
        link("byName", "yard.tmx", LinkId.derive("yard.tmx", "Bell")),
        link("gone", "yard.tmx", LinkId.derive("yard.tmx", "8")));

    assertThat(game.causes()).containsExactly("missing_target");
    assertThat(game.problems().get(0)).contains("\"gone\"");
  }

  @Test
  void aRecordFollowsTheOldNamesOfALevelAndItsObject() throws IOException {
    game.write("assets/court.tmx", tmx(object(7, "Gong")));
    game.write(
        "scenelink.properties",
        "version=2\nformerly.assets/court.tmx=assets/maps/yard.tmx\nformerly.assets/court.tmx#Gong=Bell");
    game.scene(
        "quests.scene",
        "quests",
        null,
        link("byId", "maps/yard.tmx", LinkId.derive("maps/yard.tmx", "7")),
        link("byName", "yard.tmx", LinkId.derive("yard.tmx", "Bell")));

    assertThat(game.problems()).isEmpty();
  }

  @Test
  void aLevelThatAGameWouldRefuseFailsThoughItShowsNoLinks() throws IOException {
    game.write("gazebo.world", "<sdf version=\"1.6\"/>");
    game.write("land.world", "{\"maps\": [{\"fileName\": \"gone.tmx\"}]}");
    assertThat(game.causes()).containsExactly("unread");

    game.write("plain.tmx", tmx(object(1, "Rock")).substring(0, 120));
    game.write("tree.glb", "version https://git-lfs.github.com/spec/v1\n");
    game.write("land.world", "{\"maps\": [");
    assertThat(game.causes()).containsExactly("malformed", "malformed", "malformed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "dungeon#Gate|mistyped_link",
        "dungeon.txm#Gate|mistyped_link",
        "crypt.blend#Door|mistyped_link",
        "#Lever|mistyped_link",
        "dungeon.tmx:Gate|doubtful_link",
        "Dungeon #2|",
        "dungeon.html#top|",
        "#ff0000|",
        "#7|",
        "dungeon.tmx,3,4|"
      })
  void aValueThatIsNearlyALinkIsReported(String value, String cause) throws IOException {
    game.write("dungeon.tmx", tmx(object(1, "Gate")));
    game.write("hub.tmx", tmx(object(7, "Lever", "door", value)));

    assertThat(game.causes()).isEqualTo(cause == null ? List.of() : List.of(cause));
  }

  @Test
  void aPlainValueIsReportedWhereOthersOfItsClassHaveALink() throws IOException {
    String levers =
        tmx(
            object(1, "Good", "door", "hub.tmx#3"),
            object(2, "Bad", "Door", "Gate"),
            object(3, "Unset", "door", ""));
    game.write("hub.tmx", levers);
    assertThat(game.problems()).isEmpty();

    game.write("hub.tmx", levers.replace("<object ", "<object type='Lever' "));
    assertThat(game.causes()).containsExactly("mistyped_link");
    assertThat(game.problems().get(0))
        .containsMatch("^hub.tmx:4: .*\"Bad\".* is \"Gate\", which is no link. .* at hub.tmx:3");
  }

  @Test
  void anObjectPickedInBlenderIsNoLink() throws IOException {
    String picked = "{\"name\": \"Door\", \"type\": \"Object\"}";
    game.write("hall.gltf", Editors.gltf("Lever", "?").replace("\"?\"", picked));

    assertThat(game.causes()).containsExactly("mistyped_link");
  }

  @Test
  void aFindingCallsNoObjectALevelAndSuggestsOnlyALikeName() throws IOException {
    game.write("scenelink.properties", "version=1\ntiled-link=map:to");
    game.write("res/maps/a.tmx", tmx());
    game.write(
        "res/maps/cellar_41.tmx",
        tmx(
            object(1, "north", "map", "cellar_39", "to", "1").replace("id=\"1\"", ""),
            object(2, "south", "map", "sky", "to", "1")));

    assertThat(game.problems().get(0)).contains("of \"north\" is a broken link");
    assertThat(game.problems().get(0)).contains("The nearest is \"res/maps/cellar_41.tmx\"");
    assertThat(game.problems().get(1)).doesNotContain("nearest");
  }

  @Test
  void aPairOfPropertiesMeansAMapOfTheSameGame() throws IOException {
    for (String name : List.of("first", "second")) {
      game.write(name + "/game.tiled-project", "{}");
      game.write(name + "/cave.tmx", tmx(object(27, "Exit")));
      game.write(name + "/hub.tmx", tmx(object(1, "Portal", "Map", "CAVE", "To", "27")));
    }
    CheckOptions options = CheckOptions.defaults().withTiledLinks(List.of("Map:To"));
    assertThat(Check.of(List.of(game.folder), options).problems()).isEmpty();

    Files.delete(game.folder.resolve("second/cave.tmx"));
    assertThat(game.problemsOf(Check.of(List.of(game.folder), options)).get(0))
        .startsWith("second/hub.tmx:3: ");
    assertThat(game.problems()).isEmpty();
  }
}
