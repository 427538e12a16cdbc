package dev.scenelink.levels;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.levels.Assets.links;
import static dev.scenelink.levels.Assets.object;

import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelObject;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What objects take from classes, templates and tiles. */
final class TiledInheritanceTest {
  private final Assets assets =
      new Assets()
          .put(
              "game.tiled-project",
              """
              {"folders": ["."], "objectTypesFile": "art/types.json", "propertyTypes": [
                {"name": "Lock", "type": "class", "members": [
                  {"name": "key", "type": "object", "value": 0},
                  {"name": "wear", "type": "float", "value": 0.5},
                  {"name": "click", "type": "file", "value": "click.ogg"}]},
                {"name": "Cave", "type": "class", "useAs": ["map"], "members": [
                  {"name": "dark", "type": "bool", "value": true}]},
                {"name": "Cave", "type": "class", "useAs": ["layer"], "members": [
                  {"name": "wet", "type": "bool", "value": true}]}]}
              """)
          .put(
              "art/door.tj",
              """
              {"object": {"name": "Oak", "width": 8, "height": 9, "properties": [
                {"name": "next", "type": "object", "value": 3},
                {"name": "script", "type": "file", "value": "door.lua"},
                {"name": "lock", "type": "class", "propertytype": "Lock",
                 "value": {"key": 9, "wear": 2, "click": "oak.ogg"}}]}}
              """);

  private LevelObject drawn(String object) {
    return assets.map("maps/hub.tmx", object).read("hub").objects().get(0);
  }

  @Test
  void anOwnValueReplacesAnInheritedOneWhole() {
    LevelObject door =
        drawn(
            """
            <object id="1" template="../art/door.tj"><properties>
              <property name="next" type="int" value="4"/>
              <property name="lock" type="class" propertytype="Lock">
                <properties><property name="wear" type="float" value="1"/></properties></property>
            </properties></object>
            """);

    assertThat(door.getGroup("lock").toString()).isEqualTo("{key=0, wear=1.0, click=../click.ogg}");
    assertThat(links(door)).isEmpty();
  }

  @Test
  void aClassGivesTheTypesThatJsonLeavesOut() {
    LevelObject door = drawn("<object id='1' template='../art/door.tj'/>");

    assertThat(door.getGroup("lock").get("wear")).isEqualTo(2.0);
    assertThat(links(door)).contains("lock.key -> maps/hub.tmx#9");
  }

  @Test
  void anInheritedFileIsNamedFromTheMap() {
    LevelObject door = drawn("<object id='1' template='../art/door.tj'/>");

    assertThat(door.getString("script")).isEqualTo("../art/door.lua");
    assertThat(door.getFile("script")).isEqualTo("art/door.lua");
    assertThat(door.getGroup("lock").getFile("click")).isEqualTo("art/oak.ogg");
  }

  @Test
  void anEmptyNameOrSizeIsTheTemplates() {
    LevelObject door = drawn("<object id='1' template='../art/door.tj' name='' width='5'/>");

    assertThat(List.of(door.name(), door.width(), door.height()))
        .containsExactly("Oak", 8f, 9f)
        .inOrder();
  }

  @Test
  void aClassCountsOnlyWhereItMayBeUsed() {
    LevelContent hub =
        assets
            .put(
                "hub.tmx",
                "<map class='Cave'><objectgroup class='Cave'><object id='1' type='Cave'/>"
                    + "<object id='2' type='Lock'/></objectgroup></map>")
            .read("hub");

    assertThat(hub.root().names()).containsExactly("dark");
    assertThat(hub.layers().get(0).names()).containsExactly("wet");
    assertThat(hub.objects().stream().flatMap(it -> it.names().stream())).isEmpty();
  }

  @Test
  void objectTypesMayBeJson() {
    assets.put(
        "art/types.json",
        "[{\"name\": \"Bat\", \"properties\": [{\"name\": \"life\", \"type\": \"int\", \"value\": 30}]}]");

    assertThat(drawn(object(1, "Bat", "")).get("life")).isEqualTo(30L);
  }

  @Test
  void theOlderLayoutOfJsonKeepsItsTypes() {
    assets.put(
        "hub.json",
        """
        {"type": "map", "tilewidth": 8, "layers": [{"objects": [
           {"id": 1, "gid": 2, "properties": {"next": 1}, "propertytypes": {"next": "object"}}]}],
         "tilesets": [{"firstgid": 1, "tiles": {"0": {"animation": []}, "1": {"type": "Bat"}},
           "tileproperties": {"1": {"speed": 2}}, "tilepropertytypes": {"1": {"speed": "float"}}}]}
        """);
    LevelObject bat = assets.read("hub").objects().get(0);

    assertThat(List.of(bat.type(), bat.get("speed"))).containsExactly("Bat", 2.0).inOrder();
    assertThat(links(bat)).containsExactly("next -> hub.json#1");
  }
}
