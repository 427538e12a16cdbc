package dev.scenelink.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.check.Editors.object;
import static dev.scenelink.check.Editors.tmx;
import static dev.scenelink.check.Game.DOOR;
import static dev.scenelink.check.Game.link;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.scenes.SceneCheck;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The project's {@code scenelink.properties}. */
final class SettingsTest {
  private Game game;

  @BeforeEach
  void makeFolder(@TempDir Path folder) {
    game = new Game(folder);
  }

  private void settings(String lines) throws IOException {
    game.write("scenelink.properties", "version=1\n" + lines);
  }

  @Test
  void tiledLinksHoldForEveryFolderBelow() throws IOException {
    settings("tiled-link=Map:To");
    Path hub =
        game.write("assets/maps/hub.tmx", tmx(object(1, "Portal", "Map", "cave", "To", "27")));

    assertThat(game.causes()).containsExactly("missing_scene");
    assertThat(Check.of(List.of(hub)).passed()).isFalse();
    assertThat(SceneCheck.of(List.of(hub)).findings()).hasSize(1);
  }

  @Test
  void optionsAddToTheFile() throws IOException {
    settings("tiled-link=Map:To");
    Path assets =
        game.write("assets/hub.tmx", tmx(object(1, "cave", "Map", "sky", "To", "2", "portal", "3")))
            .getParent();

    CheckOptions options = CheckOptions.defaults().withTiledLinks(List.of("@name:portal"));
    Check check = Check.of(List.of(assets), options);
    List<Problem> problems = check.problems();

    assertThat(problems).hasSize(2);
  }

  @Test
  void excludedFilesAreReadOnlyIfNamed() throws IOException {
    settings("check.exclude = drafts/, **/*-old.scene");
    game.scene("scenes/hub.scene", "hub", DOOR);
    game.scene("scenes/hub-old.scene", "hub", DOOR);
    Path draft = game.scene("drafts/hub.scene", "hub", DOOR);

    assertThat(game.check().summary()).isEqualTo("1 scene: 0 problems");
    assertThat(Check.of(List.of(game.folder, draft)).passed()).isFalse();
  }

  @Test
  void aSceneThatTheGameMakesNeedsNoFile() throws IOException {
    game.scene("hub.scene", "hub", null, link("owner", "player", DOOR));
    assertThat(game.problems().get(0)).contains("check.made-scenes");

    settings("check.made-scenes=quests, player");
    assertThat(game.check().summary()).isEqualTo("1 scene: 0 problems");
  }

  @Test
  void unityIsCheckedWhereTheNearestFileAsks() throws IOException {
    game.write("client/scenelink.properties", "\uFEFFversion=1\r\ncheck.unity = true \r\n");
    Path asked = game.write("client/Assets/Hall.unity", "%YAML 1.1\n");
    game.write("other/Assets/Hall.unity", "%YAML 1.1\n");

    assertThat(game.check().files()).containsExactly(asked);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"check.unity=yes", "check.exclde=a", "check.exclude=[a", "tiled-link=Map:"})
  void aMistakeIsRefusedWithTheFile(String line) throws IOException {
    settings(line);

    assertThat(assertThrows(IOException.class, game::check))
        .hasMessageThat()
        .contains("scenelink.properties: ");
  }
}
