package dev.scenelink.levels;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.levels.Assets.links;
import static dev.scenelink.levels.Assets.object;

import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.LevelReference;
import dev.scenelink.runtime.LinkId;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class TiledTest {
  private static final String PROJECT =
      """
      {"folders": ["maps"], "propertyTypes": [
        {"name": "Lock", "type": "class", "members": [
          {"name": "key", "type": "object", "value": 0}, {"name": "pins", "type": "int", "value": 3},
          {"name": "metal", "type": "string", "value": "tin"}]},
        {"name": "Door", "type": "class", "useAs": ["object"], "members": [
          {"name": "a", "type": "string", "value": "class"}, {"name": "b", "type": "string", "value": "class"},
          {"name": "lock", "type": "class", "propertyType": "Lock", "value": {"pins": 4}}]}]}
      """;

  private final Assets assets =
      new Assets().map("dungeon.tmx", object(27, "Door", "Gate") + object(28, "Lamp", ""));

  @ParameterizedTest
  @ValueSource(strings = {"hub.tmx", "hub.tmj", "hub.json"})
  void xmlAndJsonGiveTheSameObjects(String file) {
    LevelContent hub = assets.put(file, file.endsWith("x") ? Castle.TMX : Castle.TMJ).read("hub");
    LevelObject lever = hub.objects().get(0);

    assertThat(List.of(hub.width(), hub.height(), hub.root().type(), hub.root().get("music")))
        .containsExactly(64f, 16f, "Room", "Café")
        .inOrder();
    assertThat(lever.toString()).isEqualTo("Lever \"Big lever\" (id 1)");
    assertThat(List.of(lever.layer(), lever.x(), lever.y(), lever.width(), lever.rotation()))
        .containsExactly("Things", 16f, 32.5f, 16f, 90f)
        .inOrder();
    assertThat(List.of(lever.get("weight"), lever.get("on"), lever.get("path")))
        .containsExactly(2.0, true, 2L)
        .inOrder();
    assertThat(links(lever))
        .containsExactly(
            "door -> dungeon.tmx#Gate",
            "path -> " + file + "#2",
            "lamps[0] -> dungeon.tmx#27",
            "lamps[1] -> dungeon.tmx#28",
            "lock.key -> dungeon.tmx#27",
            "guards[1] -> " + file + "#2",
            "guards[2] -> dungeon.tmx#27");
    assertThat(hub.objects().get(1).type()).isEqualTo("Path");
    assertThat(hub.objects().get(1).points()).isEqualTo(new float[] {0, 0, 3.5f, -4});
  }

  @Test
  void anObjectOverridesItsTemplateItsTileAndItsClassInThatOrder() {
    assets
        .put("game.tiled-project", PROJECT)
        .put(
            "art/props.tsx",
            """
            <tileset><tile id="1" type="Door"><properties>
              <property name="b" value="tile"/><property name="c" value="tile"/>
            </properties></tile></tileset>
            """)
        .put(
            "templates/door.tj",
            """
            {"type": "template", "tileset": {"firstgid": 5, "source": "../art/props.tsx"},
             "object": {"gid": 6, "name": "Oak", "width": 7, "height": 7, "properties": [
               {"name": "c", "value": "template"}, {"name": "d", "value": "template"},
               {"name": "lock", "type": "class", "propertytype": "Lock", "value": {"key": 9}}]}}
            """)
        .map(
            "maps/hub.tmx",
            """
            <object id="1" template="../templates/door.tj"><properties>
              <property name="d" value="object"/>
            </properties></object>
            """);

    for (String opened : List.of("", "maps", "maps/hub.tmx")) {
      LevelProject project = assets.project(opened);
      LevelObject door = project.read(project.find("hub")).objects().get(0);

      assertThat(door.toString()).isEqualTo("Door \"Oak\" (id 1)");
      assertThat(door.width()).isEqualTo(7f);
      assertThat(List.of(door.get("a"), door.get("b"), door.get("c"), door.get("d")))
          .containsExactly("class", "tile", "template", "object")
          .inOrder();
      assertThat(door.getGroup("lock").toString()).isEqualTo("{key=9, pins=3, metal=tin}");
      assertThat(links(door)).containsExactly("lock.key -> " + door.level().id() + "#9");
    }
  }

  @Test
  void aProjectAboveTheOpenedFolderCountsOnlyIfItShowsThatFolder() {
    assets.put("game.tiled-project", PROJECT).map("other/hub.tmx", object(1, "Door", ""));
    LevelProject project = assets.project("other");

    assertThat(project.read(project.find("hub")).objects().get(0).names()).isEmpty();
  }

  @Test
  void theSettingsMayNameOldObjectTypes() {
    assets
        .put("scenelink.properties", "version=1\ntiled-project=types.xml")
        .put(
            "types.xml",
            "<objecttypes><objecttype name='Door'><property name='life' type='int' default='5'/>"
                + "</objecttype></objecttypes>");

    assertThat(assets.read("dungeon").objects().get(0).get("life")).isEqualTo(5L);
  }

  @Test
  void aLinkIsRelativeToItsMapAndForgivesWindows() {
    assets.map(
        "town/inn.tmx",
        object(1, "", "", "a", " ..\\Dungeon.TMX # Gate ", "b", "../dungon.tmx#1", "c", "inn.tmx#")
            + object(2, "", "", "colour", "#ff0000", "help", "https://example.org/a.json#b"));
    LevelContent inn = assets.read("inn");
    List<LevelReference> links = inn.objects().get(0).references();

    assertThat(assets.read("dungeon").objects().get(0).aliases())
        .containsExactly(links.get(0).address().id());
    assertThat(links.get(1).problem())
        .startsWith("There is no file ../dungon.tmx. The nearest is \"../dungeon.tmx\".");
    assertThat(links.get(2).problem()).startsWith("It names no object.");
    assertThat(inn.objects().get(1).references()).isEmpty();
  }

  @Test
  void aNameOrIdThatSeveralObjectsHaveListsThem() {
    LevelContent hub =
        assets
            .map("hub.tmx", object(1, "Door", "Gate") + object(2, "", "Gate") + object(2, "", "7"))
            .read("hub");

    assertThat(hub.problemOf("Gate"))
        .isEqualTo(
            "2 objects in level \"hub\" (hub.tmx) are called \"Gate\": Door \"Gate\" (id 1) on line"
                + " 2, object \"Gate\" (id 2) on line 3. Rename all but one, or link by id.");
    assertThat(hub.problemOf("2")).contains("have the id 2");
    assertThat(hub.problemOf("7")).contains("no object with the id 7");
    assertThat(hub.problemOf("gat")).contains("The nearest is \"Gate\".");
    assertThat(hub.problemOf("1")).isNull();
    LinkId gate = LinkId.derive("hub.tmx", "Gate");
    assertThat(hub.objects().stream().map(LevelObject::sharedAliases))
        .containsExactly(List.of(gate), List.of(gate), List.of());
    assertThat(hub.objects().stream().flatMap(it -> it.aliases().stream())).doesNotContain(gate);
    assertThat(hub.objects().stream().map(LevelObject::address).toList()).containsNoDuplicates();
  }

  @Test
  void pairedPropertiesMakeOneLink() {
    assets
        .put("scenelink.properties", "\uFEFFversion = 1 \r\ntiled-link = Map:Portal, @name:to\r\n")
        .map("old_dungeon.tmx", "")
        .map("a/cave.tmx", "")
        .map("b/cave.tmx", "")
        .map(
            "hub.tmx",
            object(1, "", "", "Map", "DUNGEON", "Portal", "27")
                + object(2, "", "dungeon.tmx", "to", "Gate")
                + object(3, "", "", "Map", "B/Cave", "Portal", "1")
                + object(4, "", "", "Map", "dungeon", "Portal", "0")
                + object(5, "", "", "Map", "", "Portal", "27")
                + object(6, "", "", "Map", "cave", "Portal", "1")
                + object(7, "", "", "Map", "dungeo", "Portal", "1")
                + object(8, "", "", "Portal", "dungeon.tmx#28"));

    for (String opened : List.of("", "hub.tmx")) {
      LevelProject project = assets.project(opened);
      List<LevelObject> objects = project.read(project.find("hub")).objects();

      assertThat(objects.subList(0, 5).stream().flatMap(it -> links(it).stream()))
          .containsExactly(
              "Portal -> dungeon.tmx#27", "to -> dungeon.tmx#Gate", "Portal -> b/cave.tmx#1");
      assertThat(objects.get(5).references().get(0).problem()).contains("a/cave.tmx, b/cave.tmx");
      assertThat(objects.get(6).references().get(0).problem()).contains("no map's path ends in");
      assertThat(links(objects.get(7))).containsExactly("Portal -> dungeon.tmx#28");
    }
  }

  @Test
  void aWorldPlacesListedAndMatchedMaps() {
    assets
        .map("p1-n0.tmx", "")
        .map("p3-n0.tmx", "")
        .put("p1-n0.tmx.bak", "")
        .put(
            "land.world",
            """
            {"maps": [{"fileName": "dungeon.tmx", "x": -50, "y": 8}],
             "patterns": [{"regexp": "p(\\\\d+)-n(\\\\d+)\\\\.tmx", "multiplierX": 100,
                           "multiplierY": 100, "offsetX": 10}]}
            """);

    for (String opened : List.of("", "land.world")) {
      LevelProject project = assets.project(opened);

      assertThat(project.levels()).hasSize(3);
      assertThat(project.find("dungeon").width()).isEqualTo(160f);
      assertThat(project.find("dungeon").world()).isEqualTo("land");
      assertThat(project.find("dungeon").neighbours()).containsExactly("p1-n0.tmx");
      assertThat(project.find("p3-n0").x()).isEqualTo(310f);
      assertThat(project.find("p3-n0").neighbours()).isEmpty();
    }
  }

  @Test
  void aFolderHasItsMapsAndNoOtherFiles() {
    assets
        .put("a/hub.json", Castle.TMJ)
        .put("a/skin.json", "{ lenient: yes }")
        .put("a/tiles.json", "{\"type\": \"tileset\", \"tilewidth\": 16}")
        .put("._dungeon.tmx", "")
        .put(".git/old.tmx", "");

    assertThat(assets.project("").levels().stream().map(LevelInfo::id))
        .containsExactly("a/hub.json", "dungeon.tmx");
    assertThat(assets.project("").find("dungeon").isPlaced()).isFalse();
  }

  @Test
  void aMissingTilesetIsOnlyAWarning() {
    assets.put(
        "hub.tmx",
        "<map>\n<tileset firstgid='1' source='gone.tsx'/><objectgroup><object id='1' gid='1'/>"
            + "</objectgroup></map>");

    assertThat(assets.read("hub").objects()).hasSize(1);
    assertThat(assets.read("hub").warnings().get(0))
        .hasMessageThat()
        .startsWith("hub.tmx:2: The tileset gone.tsx is missing");
  }
}
