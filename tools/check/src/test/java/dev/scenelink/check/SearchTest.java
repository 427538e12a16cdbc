package dev.scenelink.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.check.Game.DOOR;
import static dev.scenelink.check.Game.GATE;
import static dev.scenelink.check.Game.link;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which files count. Those that are not at fault, or hold no links, must never fail a build. */
final class SearchTest {
  private Game game;

  @BeforeEach
  void makeFolder(@TempDir Path folder) {
    game = new Game(folder);
  }

  @ParameterizedTest
  @CsvSource({
    "pom.xml, target/site",
    "README, target/classes",
    "html/build.gradle, html/build/dist/assets",
    "core/build.gradle.kts, core/bin/main",
    "README, out/production/game",
    "README, backups",
    "README, old/0a1b2c3d-0000-11ee-8c90-0242ac120002_2026-01-31_09-30-00"
  })
  void copiesAreSkipped(String buildFile, String copies) throws IOException {
    game.write(buildFile, "");
    for (String folder : List.of("assets", copies)) {
      game.scene(folder + "/hub.scene", "hub", DOOR);
      game.scene(folder + "/inn.j3o", "inn", GATE);
    }

    assertThat(game.check().summary()).isEqualTo("2 scenes: 0 problems");
  }

  @Test
  void aStaleCopyDoesNotHideABrokenLink() throws IOException {
    game.scene("src/hub.scene", "hub", null, link("door", "dungeon", DOOR));
    game.scene("target/classes/dungeon.scene", "dungeon", DOOR);

    assertThat(game.causes()).containsExactly("missing_scene");
  }

  @Test
  void foldersThatOnlyLookLikeBuildOutputAreRead() throws IOException {
    game.scene("levels/target/range.scene", "range", DOOR);
    game.scene("levels/build/yard.j3o", "yard", GATE);

    assertThat(game.check().files()).hasSize(2);
  }

  @Test
  void buildOutputIsReadIfItIsNamedOrHasTheOnlyScenes() throws IOException {
    game.write("pom.xml", "");
    Path generated = game.scene("target/scenes/hub.scene", "hub", DOOR);
    assertThat(game.check().files()).containsExactly(generated);

    game.scene("src/inn.scene", "inn", GATE);
    assertThat(Check.of(List.of(game.folder, generated.getParent())).files()).hasSize(2);
  }

  @Test
  void filesThatHoldNoLinksAreNoProblem() throws IOException {
    game.scene("hub.scene", "hub", DOOR);
    game.write("skin.json", "{ com.badlogic.gdx.graphics.Color: { white: { r: 1 } }");
    game.write("package.json", "{\"dependencies\": {\"sceneLink\": {\"version\": 1}}}");
    game.write("empty.json", "");
    game.write("plain.json", "{\"componentIdentifiers\": {}, \"entities\": {");
    game.write("hub.j3o", Game.node("hub", Game.record(null)));
    game.write("hub2.j3o", Game.node("hub", Game.record(null)));
    game.write(".history/hub.json", Game.artemis("hub", "scenelink1 damaged"));

    assertThat(game.problems()).isEmpty();
  }

  @Test
  void twoGamesInOneFolderMayShareIds() throws IOException {
    for (String name : List.of("first", "second")) {
      game.write(name + "/settings.gradle", "");
      game.scene(name + "/assets/hub.j3o", "hub", null, link("door", "dungeon", DOOR));
      game.scene(name + "/assets/dungeon.json", "dungeon", DOOR);
    }
    assertThat(game.causes()).isEmpty();

    game.scene("second/assets/dungeon.json", "dungeon", GATE);
    assertThat(game.problems()).hasSize(1);
    assertThat(game.problems().get(0)).startsWith("second/assets/hub.j3o");
  }

  @Test
  void aLinkMayLeadIntoAnotherModule() throws IOException {
    game.write("base/pom.xml", "");
    game.write("extra/pom.xml", "");
    game.scene("base/dungeon.j3o", "dungeon", DOOR);
    game.scene("extra/hub.j3o", "hub", null, link("door", "dungeon", DOOR));

    assertThat(game.causes()).isEmpty();
  }

  @Test
  void aNamedFileOfNoKnownFormatIsRefused() throws IOException {
    List<Path> notes = List.of(game.write("notes.txt", ""));

    assertThat(assertThrows(IOException.class, () -> Check.of(notes)))
        .hasMessageThat()
        .contains("notes.txt: not a .scene");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS) // Making a symbolic link needs a privilege there.
  void aFolderBehindASymbolicLinkIsReadOnce() throws IOException {
    String broken =
        """
        <map width="1" height="1" tilewidth="8" tileheight="8"><objectgroup><object id="1">
        <properties><property name="door" value="gone.tmx#Gate"/></properties>
        </object></objectgroup></map>
        """;
    game.scene("assets/own/hub.scene", "hub", DOOR);
    game.write("art/cave.tmx", broken);
    game.write("elsewhere/pit.tmx", broken);
    Path assets = game.folder.resolve("assets");
    Files.createSymbolicLink(assets.resolve("caves"), game.folder.resolve("art"));
    Files.createSymbolicLink(assets.resolve("again"), assets.resolve("own"));
    Files.createSymbolicLink(assets.resolve("up"), game.folder);
    Files.createSymbolicLink(game.folder.resolve("art/loop"), game.folder.resolve("art"));

    Check check = Check.of(List.of(assets));

    assertThat(check.files())
        .containsExactly(assets.resolve("caves/cave.tmx"), assets.resolve("own/hub.scene"));
    assertThat(check.summary()).isEqualTo("2 scenes: 1 problem");
  }
}
