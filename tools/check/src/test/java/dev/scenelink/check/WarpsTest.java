package dev.scenelink.check;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.check.Described.object;
import static dev.scenelink.check.Editors.tmx;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Links to maps and cells, those in scripts, and those of layers. */
final class WarpsTest {
  private static final String WARP =
      """
      {"version": 1, "classes": [], "enums": [], "types": [
        {"name": "Warp", "class": "game.Warp", "supertypes": [], "properties": [], "links": [
          {"name": "to", "target": "dev.scenelink.levels.model.LevelPlace"},
          {"name": "next", "target": "dev.scenelink.levels.Level"},
          {"name": "twin", "target": "game.Warp"}]}]}
      """;

  @TempDir Path maps;
  @TempDir Path classes;
  private Game game;

  @BeforeEach
  void draw() throws IOException {
    game = new Game(maps);
    game.write(
        "scenelink.properties", "version=2\ntiled-link=map:x:y\ntiled-pattern=warp {map},{x},{y}");
    game.write("cave.tmx", tmx(object(1, "Warp", "Gate")));
    Files.writeString(Described.in(classes).resolve(Described.DESCRIPTION), WARP);
  }

  private static String file(int id, String property, String path) {
    return object(id, "Warp", "", property, path).replace(" value=", " type=\"file\" value=");
  }

  private static String withLayer(String value) {
    return tmx()
        .replace(
            "</map>",
            "<layer name='exit'><properties><property name='url' value='%s'/></properties></layer></map>"
                .formatted(value));
  }

  private List<String> withClasses(String... objects) throws IOException {
    game.write("hub.tmx", tmx(objects));
    return Check.of(List.of(maps), CheckOptions.defaults().withClasses(List.of(classes)))
        .problems()
        .stream()
        .map(it -> it.cause() + ": " + it.message())
        .toList();
  }

  @Test
  void aMissingMapAndACellOutsideItsMapAreErrors() throws IOException {
    game.write(
        "hub.tmx",
        tmx(
            file(1, "to", "cav.tmx"),
            object(2, "Warp", "Stairs", "map", "cave", "x", "9", "y", "10"),
            object(3, "Bed", "Bed", "onUse", "warp cave,9,9; warp attic,1,1"),
            object(4, "Warp", "Hole", "map", "cave", "x", "55", "y", "5")));

    assertThat(game.causes())
        .containsExactly("missing_scene", "missing_target", "missing_scene", "missing_target")
        .inOrder();
    assertThat(game.problems().get(0)).contains("The nearest is \"cave.tmx\".");
    assertThat(game.problems().get(1)).endsWith("go from 0, 0 to 9, 9. Correct it in the editor.");
    assertThat(game.problems().get(2))
        .startsWith("hub.tmx:5: The field \"onUse[1]\" of \"Bed\" (id 3) is a broken link.");
    assertThat(game.problems().get(3)).endsWith("If warps count in pixels, set tiled-pixels.");
  }

  @Test
  void anInfiniteMapEndsWhereItIsPainted() throws IOException {
    game.write(
        "cave.tmx",
        "<map infinite='1' width='2' height='2' tilewidth='8' tileheight='8'><layer><data>"
            + "<chunk x='-16' y='0' width='16' height='16'/></data></layer></map>");
    game.write("hub.tmx", tmx(object(1, "", "", "s", "warp cave,-16,15; warp cave,1,1")));

    assertThat(game.problems()).hasSize(1);
    assertThat(game.problems().get(0)).contains("The cell 1, 1 is outside");
  }

  @Test
  void aScriptWithNoWarpAndAFileThatIsNoMapAreNoMistakes() throws IOException {
    game.write(
        "hub.tmx",
        tmx(
            file(1, "shows", "cave.tmx"),
            file(2, "shows", "cave.png"),
            object(3, "Npc", "A", "does", "warp cave,1,1"),
            object(4, "Npc", "B", "does", "wave")));

    assertThat(game.problems()).isEmpty();
  }

  @Test
  void aLayersLinksAreCheckedAndCompared() throws IOException {
    game.write("hub.tmx", withLayer("cave.tmx#Gaet"));
    assertThat(game.problems().get(0))
        .startsWith("hub.tmx:4: The field \"url\" of \"exit\" (layer) is a broken link.");

    Path mistyped = game.write("hub.tmx", withLayer("cave#Gate"));
    assertThat(game.causes()).containsExactly("mistyped_link");

    Path linked = game.write("old.tmx", withLayer("warp cave,1,2"));
    assertThat(SceneChanges.between(linked, mistyped).toString())
        .contains("link to cell 1, 2 in cave.tmx");
  }

  @Test
  void onlyALayersLinkMayLeadToALayer() throws IOException {
    game.write("hub.tmx", withLayer("cave.tmx#Things"));
    assertThat(game.problems()).isEmpty();

    game.write("hub.tmx", tmx(object(1, "", "", "to", "cave.tmx#Things")));
    assertThat(game.causes()).containsExactly("missing_target");
  }

  @Test
  void aWarpMayLeadToASceneThatTheGameMakes() throws IOException {
    game.write("scenelink.properties", "version=2\ntiled-link=map\ncheck.made-scenes=credits");
    game.write(
        "hub.tmx", tmx(object(1, "", "", "map", "credits"), object(2, "", "", "map", "menu")));

    assertThat(game.problems()).hasSize(1);
    assertThat(game.problems().get(0)).contains("There is no map \"menu\".");
  }

  @Test
  void theGraphShowsMapsAndCells() throws IOException {
    game.write(
        "hub.tmx", tmx(file(1, "to", "cave.tmx"), object(2, "", "Bed", "s", "warp cave,1,2")));

    assertThat(game.graph(GraphFormat.JSON).replaceAll("\\s+", " "))
        .containsMatch(
            "\"targetScene\": \"cave.tmx\", \"target\": \"\", \"status\": \"ok\".*\"target\": \"cell 1, 2\", \"status\": \"ok\"");
    assertThat(game.graph(GraphFormat.SVG)).containsMatch("to \u2192 cave.tmx");
    assertThat(game.graph(GraphFormat.SVG)).contains(">cell 1, 2<");
    assertThat(game.graph(GraphFormat.DOT)).contains("->");
  }

  @Test
  void fieldsForPlacesAndLevelsTakeWarpsAndNoneNeedTo() throws IOException {
    assertThat(
            withClasses(
                file(1, "to", "cave.tmx"),
                file(2, "other", "cave.tmx"),
                object(3, "Warp", "", "next", "cave.tmx#Gate", "to", "warp cave,1,1"),
                object(4, "Warp", "", "to", "say hello")))
        .isEmpty();
  }

  @Test
  void aFieldThatCannotTakeItsValueIsAnError() throws IOException {
    assertThat(withClasses(object(1, "Warp", "", "to", "cave.tmx#Gate")).get(0))
        .containsMatch("^wrong_target: .* the field takes a map or a cell");
    assertThat(withClasses(object(1, "Warp", "", "to", "cave")).get(0))
        .containsMatch("^mistyped_link: .* Make it a file property");
    assertThat(withClasses(file(1, "twin", "cave.tmx")).get(0))
        .containsMatch("^mistyped_link: .* Name the map's file and the object");
    assertThat(withClasses(object(1, "Warp", "", "to", "warp cave,1,1 warp cave,2,2")).get(0))
        .containsMatch("^wrong_value: .* has several links");
  }

  @Test
  void syncGivesSuchAFieldAFilePicker() throws IOException {
    Path project = game.write("game.tiled-project", "{}");

    Sync.of(List.of(maps), List.of(classes)).write();

    assertThat(Files.readString(project).replaceAll("\\s+", ""))
        .containsMatch(
            "\"next\",\"type\":\"file\".*\"to\",\"type\":\"file\".*\"twin\",\"type\":\"string\"");
  }
}
