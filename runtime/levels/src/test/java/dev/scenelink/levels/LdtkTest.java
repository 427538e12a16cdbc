package dev.scenelink.levels;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.LevelReference;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import java.util.List;
import org.junit.jupiter.api.Test;

final class LdtkTest {
  private final Assets assets = new Assets();

  private LevelProject open(String json) {
    return assets.put("maps/castle.ldtk", json).project("maps/castle.ldtk");
  }

  private static LevelContent read(LevelProject project, String level) {
    return project.read(project.require(level));
  }

  private static String to(String entity, String level) {
    return "{\"entityIid\": \"%s\", \"levelIid\": \"%s\"}".formatted(entity, level);
  }

  @Test
  void aLevelHasItsPlaceAndIsFoundByIidOrName() {
    LevelProject project = open(Castle.LDTK);
    LevelInfo hub = project.find("hub");

    assertThat(project.find(Castle.HUB)).isSameInstanceAs(hub);
    assertThat(List.of(hub.x(), hub.y(), hub.width(), hub.height()))
        .containsExactly(-256f, 0f, 256f, 128f)
        .inOrder();
    assertThat(hub.neighbours()).containsExactly(Castle.DUNGEON);
    assertThat(hub.distanceTo(-10, 10)).isEqualTo(0f);
    assertThat(hub.distanceTo(3, 132)).isEqualTo(5f);
    assertThat(project.find("Dungeon").depth()).isEqualTo(-1);
    assertThat(project.read(hub).root().getString("music")).isEqualTo("Café");
  }

  @Test
  void aFloatFieldThatHoldsAWholeNumberIsADouble() {
    LevelProject project =
        open(
            """
            {"levels": [{"identifier": "Hub", "fieldInstances": [
              {"__identifier": "wind", "__type": "Float", "__value": 2},
              {"__identifier": "gusts", "__type": "Array<Float>", "__value": [1, null, 0.5]},
              {"__identifier": "song", "__type": "FilePath", "__value": "../songs/hub.ogg"}]}]}
            """);
    LevelObject hub = read(project, "Hub").root();

    assertThat(hub.get("wind").getClass()).isEqualTo(Double.class);
    assertThat(hub.getList("gusts").toString()).isEqualTo("[1.0, null, 0.5]");
    assertThat(hub.getFile("song")).isEqualTo("songs/hub.ogg");
  }

  @Test
  void aReferenceHasTheAddressOfItsEntity() {
    LevelProject project = open(Castle.LDTK);
    LevelObject lever = read(project, "Hub").objects().get(0);
    LevelObject gate = read(project, "Dungeon").find("Gate").get(0);

    assertThat(List.of(lever.type(), lever.layer(), lever.x(), lever.y(), lever.line()))
        .containsExactly("Lever", "Things", 20f, 32f, 13)
        .inOrder();
    assertThat(lever.references().get(0).address()).isEqualTo(gate.address());
    assertThat(gate.address())
        .isEqualTo(LinkAddress.of(Castle.DUNGEON, LinkId.fromUuid(Castle.GATE)));
  }

  @Test
  void anArrayOfALevelKeepsItsPositionsAndItsDanglingReferenceSaysSo() {
    String array =
        "\"Array<EntityRef>\", \"__value\": [null, %s, %s]"
            .formatted(to(Castle.GATE, Castle.DUNGEON), to("gone", "?"));
    LevelProject project = open(Castle.LDTK.replace("\"String\", \"__value\": \"Café\"", array));
    LevelObject hub = read(project, "Hub").root();

    assertThat(hub.references().stream().map(LevelReference::index)).containsExactly(1, 2);
    assertThat(hub.references().get(0).problem()).isNull();
    assertThat(hub.references().get(1).problem()).contains("has been deleted (iid gone)");
    assertThat(hub.getList("music")).containsExactly(null, Castle.GATE, "gone").inOrder();
  }

  @Test
  void anIidThatWasCopiedWithALevelGivesTwoIds() {
    LevelProject project = open(Castle.LDTK.replace(Castle.LEVER, Castle.GATE));
    LevelObject lever = read(project, "Hub").objects().get(0);
    LevelObject gate = read(project, "Dungeon").objects().get(0);

    assertThat(lever.address().id()).isNotEqualTo(gate.address().id());
    assertThat(lever.references().get(0).address()).isEqualTo(gate.address());
  }

  @Test
  void linearWorldsPlaceTheirLevelsInOrderAndMayRepeatNames() {
    LevelProject project =
        open(
            """
            {"levels": [], "worlds": [
              {"identifier": "Up", "worldLayout": "LinearVertical", "levels": [
                {"identifier": "Hub", "iid": "a", "worldY": -1, "pxHei": 100},
                {"identifier": "Roof", "iid": "b", "worldY": -1, "pxHei": 50}]},
              {"identifier": "Down", "levels": [{"identifier": "Hub", "iid": "c"}]}]}
            """);

    assertThat(project.find("Roof").y()).isEqualTo(100f);
    assertThat(project.find("Roof").neighbours()).containsExactly("a");
    assertThat(project.find("Down/Hub").id()).isEqualTo("c");
    assertThat(assertThrows(LevelException.class, () -> project.find("Hub")).reason())
        .contains("a in the world Up, c in the world Down");
  }

  @Test
  void aProjectFromBeforeIidsOpens() {
    LevelProject project =
        open(
            """
            {"levels": [
              {"identifier": "A", "uid": 4, "__neighbours": [{"levelUid": 9}], "layerInstances": [
                {"entityInstances": [{"__identifier": "Chest"}, {"__identifier": "Chest"}]}]},
              {"identifier": "B", "uid": 9}]}
            """);

    assertThat(project.find("A").neighbours()).containsExactly(project.find("B").id());
    assertThat(read(project, "A").objects().stream().map(LevelObject::address).toList())
        .containsNoDuplicates();
  }

  @Test
  void aSeparateLevelIsReadOnlyWhenAskedFor() {
    LevelProject project =
        open(
            """
            {"levels": [
              {"identifier": "A", "iid": "a", "layerInstances": null, "externalRelPath": "castle/A.ldtkl"}]}
            """);

    assertThat(assertThrows(LevelException.class, () -> read(project, "A")))
        .hasMessageThat()
        .startsWith(
            "maps/castle.ldtk:2: The file of level \"A\" (maps/castle/A.ldtkl) is missing.");
    assets.put("maps/castle/A.ldtkl", "{\"iid\": \"other\", \"layerInstances\": []}");
    assertThat(assertThrows(LevelException.class, () -> read(project, "A")).reason())
        .startsWith("This is not the level \"A\"");
    assets.put(
        "maps/castle/A.ldtkl",
        "{\"iid\": \"a\", \"layerInstances\": [{\"entityInstances\": [{\"__identifier\": \"Bat\"}]}]}");
    assertThat(read(project, "A").objects().get(0).file()).isEqualTo("maps/castle/A.ldtkl");
  }

  @Test
  void gettersNameTheObjectAndTheLikelyProperty() {
    LevelObject gate = read(open(Castle.LDTK), "Dungeon").objects().get(0);

    assertThat(gate.getBoolean("LOCKED")).isTrue();
    assertThat(gate.getBoolean("open")).isFalse();
    assertThat(gate.getInt("life", 3)).isEqualTo(3);
    assertThat(assertThrows(LevelException.class, () -> gate.getInt("lockd")))
        .hasMessageThat()
        .isEqualTo(
            "maps/castle.ldtk:24: Door \"Gate\" (id "
                + Castle.GATE
                + ") in level \"Dungeon\" has no value for \"lockd\". The nearest is \"locked\"."
                + " Set it in the editor, or give the getter a fallback.");
    assertThat(assertThrows(LevelException.class, () -> gate.getFloat("name")).reason())
        .contains("has \"Gate\" for \"name\", where the game wants a number");
  }
}
