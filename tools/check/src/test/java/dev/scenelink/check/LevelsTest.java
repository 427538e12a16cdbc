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
  void aDamagedFileFailsOnlyIfItIsNamedOrShowsLinks() throws IOException {
    Path plain = game.write("plain.tmx", tmx(object(1, "Rock")).substring(0, 120));
    game.write("tree.glb", "version https://git-lfs.github.com/spec/v1\n");
    game.write("gazebo.world", "<sdf version=\"1.6\"/>");
    assertThat(game.causes()).containsExactly("unread", "unread", "unread");
    assertThat(Check.of(List.of(plain)).passed()).isFalse();

    game.write("plain.tmx", "<<<<<<< HEAD\n" + tmx(object(1, "Lever", "door", "a.tmx#1")));
    assertThat(game.check().passed()).isFalse();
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
