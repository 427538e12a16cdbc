package dev.scenelink.levels;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.levels.Assets.links;
import static dev.scenelink.levels.Assets.object;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.scenelink.levels.internal.content.Reference;
import dev.scenelink.levels.internal.content.Written;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelObject;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** How links to maps and cells, and those in scripts, are read. */
final class WarpsTest {
  private final Assets assets =
      new Assets().map("cave.tmx", object(7, "Door", "Gate")).map("town/Old Inn.tmx", "");

  static String file(int id, String type, String property, String path) {
    return "<object id='%d' type='%s'><properties><property name='%s' type='file' value='%s'/></properties></object>\n"
        .formatted(id, type, property, path);
  }

  private LevelObject read(String settings, String... properties) {
    assets.put("scenelink.properties", "version=2\n" + settings);
    return assets
        .map("hub.tmx", object(1, "Warp", "cave", properties))
        .read("hub")
        .objects()
        .get(0);
  }

  private List<String> found(String pattern, String script) {
    return links(read("tiled-pattern=" + pattern, "s", script));
  }

  @Test
  void aFilePropertyThatNamesAMapIsALinkAndNoOtherIs() {
    assets
        .put("tower.json", "{\"type\":\"map\",\"tilewidth\":8}")
        .put("words.json", "{}")
        .map(
            "hub.tmx",
            file(1, "", "to", "town/Old Inn.tmx")
                + file(2, "", "to", "tower.json")
                + file(3, "", "to", "cav.tmx")
                + file(4, "", "says", "words.json")
                + file(5, "", "says", "gone.json")
                + file(6, "", "shows", "cave.png")
                + object(7, "", "", "title", "cav.tmx"));

    List<LevelObject> objects = assets.read("hub").objects();

    assertThat(objects.stream().flatMap(it -> links(it).stream()))
        .containsExactly("to -> town/Old Inn.tmx", "to -> tower.json", "to -> cav.tmx");
    assertThat(objects.get(2).references().get(0).problem()).contains("nearest is \"cave.tmx\"");
  }

  @Test
  void aNamedPropertyLeadsToAMapOrACell() {
    assertThat(links(read("tiled-link=to", "To", " old inn ")))
        .containsExactly("To -> town/Old Inn.tmx");
    assertThat(links(read("tiled-link=to", "to", "cave\n\nhub.tmx")))
        .containsExactly("to[0] -> cave.tmx", "to[1] -> hub.tmx");
    assertThat(links(read("tiled-link=to", "to", "0\nhttps://example.org/a.json"))).isEmpty();
    assertThat(links(read("tiled-link=to", "to", "res://town/Old Inn.tmx\n/cave\n./hub.tmx")))
        .containsExactly("to[0] -> town/Old Inn.tmx", "to[1] -> cave.tmx", "to[2] -> hub.tmx");
    assertThat(links(read("tiled-link=to,to:x:y", "to", "cave", "x", "0", "y", "2.5")))
        .containsExactly("to -> cave.tmx cell 0, 2.5");
    assertThat(links(read("tiled-link=to:x:y,to:a:b", "to", "cave", "a", "1", "b", "2")))
        .containsExactly("to -> cave.tmx cell 1, 2");
    assertThat(links(read("tiled-link=to:x:y", "to", "cave"))).containsExactly("to -> cave.tmx");
    assertThat(links(read("tiled-link=@name:x:y\ntiled-pixels=true", "x", "1", "y", "2")))
        .containsExactly("x -> cave.tmx pixel 1, 2");
    assertThat(
            read("tiled-link=to:x:y", "to", "cave", "x", "1", "y", "l")
                .references()
                .get(0)
                .problem())
        .startsWith("y is \"l\", which is no number.");
  }

  @Test
  void theMapOfALinkToAnObjectIsNoSecondLink() {
    assertThat(links(read("tiled-link=to,to:at", "to", "cave", "at", "Gate")))
        .containsExactly("at -> cave.tmx#Gate");
    assertThat(links(read("tiled-link=to,to:at", "to", "cave"))).containsExactly("to -> cave.tmx");
    assertThat(links(read("tiled-link=to", "to", "cave.tmx#7")))
        .containsExactly("to -> cave.tmx#7");
  }

  @Test
  void ofSeveralMapsWithTheNameTheOneBesideIsMeant() {
    assets.map("old/cave.tmx", "").map("a/well.tmx", "").map("b/well.tmx", "");

    assertThat(links(read("tiled-link=to", "to", "cave"))).containsExactly("to -> cave.tmx");
    assertThat(read("tiled-link=to", "to", "well").references().get(0).problem())
        .contains("a/well.tmx, b/well.tmx");
  }

  @Test
  void aPatternIsFoundAnywhereAndManyTimes() {
    String warp = "warp {map},{x},{y}";
    assertThat(found(warp, "fade; warp cave,1,2,0.3\r\nif (x) fade_warp  Old Inn , -3, 4.5."))
        .containsExactly("s[0] -> cave.tmx cell 1, 2", "s[1] -> town/Old Inn.tmx cell -3, 4.5")
        .inOrder();
    assertThat(found(warp, "timewarp cave,1,2; warpcave,1,2; warp $to,1,2; warp cave,1,2x"))
        .isEmpty();
    assertThat(found(warp, "The warp is shut, sorry, friend.")).isEmpty();
    assertThat(found("go {map}", "Now go cave.tmx.")).containsExactly("s -> cave.tmx");
    assertThat(found("{map} {x} {y}", "tp cave 1 2")).containsExactly("s -> cave.tmx cell 1, 2");
    assertThat(found("tp {any},{map},{x},{y}", "tp hero,cave,1,2"))
        .containsExactly("s -> cave.tmx cell 1, 2");
    assertThat(found("{map},{x},{y}", "0,0,0,128")).isEmpty();
    assertThat(found("hop {x} {y}", "hop 1 2")).containsExactly("s -> hub.tmx cell 1, 2");
  }

  @Test
  void aPatternIsPlainText() {
    assertThat(found("go({m=\"{map}\"}, [{object}]).*", "go( {m=\"cave\"},[Gate]).*"))
        .containsExactly("s -> cave.tmx#Gate");
    assertThat(found("go.{map}", "goxcave")).isEmpty();
    assertThat(found("go {map}#{object}", "fade\ngo cave.tmx#7"))
        .containsExactly("s -> cave.tmx#7");
  }

  @Test
  void ofTwoPatternsAtOnePlaceTheLongerCounts() {
    assertThat(found("warp {map}\ntiled-pattern=warp {map},{x},{y}", "warp cave,1,2 warp hub"))
        .containsExactly("s[0] -> cave.tmx cell 1, 2", "s[1] -> hub.tmx");
  }

  @Test
  void aWarpTellsWhereItsNamesAreWritten() {
    Reference warp =
        (Reference)
            read("tiled-pattern=go {map},{object}", "s", "x; go cave,Gate").references().get(0);

    Written map = warp.writtenMap();
    assertThat(List.of(map.path, map.start, map.end))
        .containsExactly(List.of("s"), 6, 10)
        .inOrder();
    assertThat(warp.writtenObject().name()).isEqualTo("Gate");
  }

  /** A search that went back would need some 10^11 steps for each. */
  @Test
  void aScriptThatNearlyFitsEverywhereIsWalkedOnce() {
    assertTimeoutPreemptively(
        Duration.ofMinutes(1),
        () -> {
          assertThat(found("w {map},{x},{y}", "w ".repeat(300_000) + " ".repeat(300_000) + ",1,"))
              .isEmpty();
          assertThat(found("w {map},{x},{y}", "w ".repeat(300_000) + "," + "1".repeat(300_000)))
              .isEmpty();
          assertThat(
                  found("w {any},{map},{x},{y}", "w ".repeat(300_000) + "," + "a".repeat(300_000)))
              .isEmpty();
        });
  }

  @Test
  void aPatternThatCannotWorkIsRefused() {
    for (String bad :
        List.of(
            "warp",
            "{map}",
            "w {map},{x}",
            "w {map}{x},{y}",
            "w {map} {map}",
            "{object} {x} {y}")) {
      assertThat(
              assertThrows(
                  IllegalArgumentException.class, () -> LevelSettings.none().withTiledPattern(bad)))
          .hasMessageThat()
          .startsWith("The pattern \"" + bad + "\" ");
    }
  }

  @Test
  void layersAndTheMapHaveLinksInMembersAndLists() {
    assets.put("scenelink.properties", "version=2\ntiled-link=exit.map:exit.x:exit.y");
    assets.put(
        "hub.tmj",
        """
        {"type": "map", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
         "properties": [{"name": "next", "type": "list", "value": [
           {"type": "file", "value": ""}, {"type": "file", "value": "cave.tmx"}]}],
         "layers": [{"type": "group", "name": "all", "layers": [{"type": "tilelayer", "name": "exit",
           "properties": [{"name": "url", "type": "string", "value": "cave.tmx#Gate"},
             {"name": "exit", "type": "class", "value": {"map": "cave", "x": 1, "y": 2}}]}]}]}
        """);

    LevelContent hub = assets.read("hub");

    assertThat(links(hub.root())).containsExactly("next[1] -> cave.tmx");
    assertThat(hub.layer("exit").references().toString())
        .isEqualTo("[url -> cave.tmx#Gate, exit.map -> cave.tmx cell 1, 2]");
    assertThat(hub.layer("all").references()).isEmpty();
  }
}
