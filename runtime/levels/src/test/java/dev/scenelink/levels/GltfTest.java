package dev.scenelink.levels;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.levels.Assets.links;

import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.runtime.LinkId;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class GltfTest {
  private final Assets assets =
      new Assets().put("hub.gltf", Castle.GLTF).put("crypt.glb", Castle.glb(Castle.GLTF));

  @ParameterizedTest
  @ValueSource(strings = {"hub", "crypt"})
  void nodesHaveTheirTypesPlacesAndLinks(String level) {
    LevelContent content = assets.read(level);
    LevelObject lever = content.objects().get(0);

    assertThat(content.objects().stream().map(LevelObject::type))
        .containsExactly("Lever", "Furniture");
    assertThat(content.root().getString("music")).isEqualTo("Café");
    assertThat(lever.layer()).isEqualTo("Table");
    assertThat(new float[] {lever.x(), lever.y(), lever.z()})
        .usingTolerance(1e-5)
        .containsExactly(10, 1, -2)
        .inOrder();
    assertThat(lever.getBoolean("on")).isTrue();
    assertThat(links(lever))
        .containsExactly(
            "door -> crypt.glb#Door", "lamps[0] -> crypt.glb#12", "lamps[1] -> hub.gltf#Table");
    assertThat(lever.references().get(2).address())
        .isEqualTo(assets.read("hub").find("Table").get(0).address());
    assertThat(assets.opened).doesNotContain("hub.bin");
  }

  private LevelContent read(String members) {
    String text = "{'asset': {'version': '2.0'}, " + members + "}";
    return assets.put("hub.gltf", text.replace('\'', '"').replace('`', '\'')).read("hub");
  }

  @Test
  void bonesAndTheNodesOfOtherScenesAreNoObjects() {
    LevelContent hub =
        read(
            """
            'scene': 1, 'scenes': [{'nodes': [0, 1]}, {'nodes': [2]}], 'skins': [{'joints': [3, 4]}],
            'nodes': [{'name': 'Door'}, {'name': 'Sketch'}, {'name': 'Rig', 'children': [3]},
              {'name': 'Door', 'children': [4]},
              {'name': 'Hand', 'translation': [0, 2, 0], 'children': [5]}, {'name': 'Door'}]
            """);

    assertThat(hub.objects().stream().map(LevelObject::node)).containsExactly(2, 5);
    LevelObject door = hub.find("Door").get(0);
    assertThat(door.y()).isEqualTo(2f);
    assertThat(door.address().id()).isEqualTo(LinkId.derive("hub.gltf", "Door"));
    assertThat(door.aliases()).contains(LinkId.derive("hub.gltf", "Door\n3"));
    assertThat(hub.problemOf("Hand")).contains("is a bone");
    assertThat(hub.problemOf("Sketch")).contains("not in the scene that was active");
  }

  @Test
  void aNodeWithNoNameKeepsItsAddressWhenAnotherIsDeleted() {
    String second = "{'translation': [2, 0, 0]}";
    LevelObject before = read("'nodes': [{}, " + second + "]").objects().get(1);

    assertThat(read("'nodes': [" + second + "]").objects().get(0).address())
        .isEqualTo(before.address());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "['crypt.glb#A', 'crypt.glb#B, C']",
        "'[\\'crypt.glb#A\\', \\'crypt.glb#B, C\\']'",
        "' [`crypt.glb#A`,`crypt.glb#B, C`, ] '",
        "'crypt.glb#A\\r\\ncrypt.glb#B, C'"
      })
  void aListOfLinksMayBeTypedIntoAString(String value) {
    assertThat(links(read("'nodes': [{'extras': {'doors': " + value + "}}]").objects().get(0)))
        .containsExactly("doors[0] -> crypt.glb#A", "doors[1] -> crypt.glb#B, C");
  }

  @Test
  void aLinkInTheWrongPanelIsABrokenLinkOfTheObject() {
    LevelContent hub =
        read(
            """
            'meshes': [{%1$s}], 'cameras': [{%1$s}], 'skins': [{'joints': [4]}],
            'extensions': {'KHR_lights_punctual': {'lights': [{%1$s}]}},
            'nodes': [{'mesh': 0}, {'camera': 0},
              {'extensions': {'KHR_lights_punctual': {'light': 0}}},
              {'children': [4]}, {'name': 'Hand', %1$s}, {'mesh': 0, %1$s}]
            """
                .formatted("'extras': {'door': 'crypt.glb#Door', 'tint': '#ff0000'}"));

    assertThat(
            hub.objects().stream()
                .flatMap(object -> object.references().stream())
                .map(link -> String.valueOf(link.problem()).replaceFirst(",.*", "")))
        .containsExactly(
            "It is a property of the mesh",
            "It is a property of the camera",
            "It is a property of the light",
            "It is a property of the bone \"Hand\"",
            "null");
  }

  @Test
  void aLevelIsPlacedOnTheGroundByItsMeshesBeforeItIsRead() {
    String file =
        """
        {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}, {"nodes": [2]}],
         "nodes": [{"children": [1], "scale": [2, 2, 2]},
           {"mesh": 0, "translation": [%d, 0, 100], "rotation": [0, 0.70710678, 0, 0.70710678]},
           {"mesh": 0}],
         "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
         "accessors": [{"min": [0, 0, 0], "max": [3, 9, 1]}]}
        """;
    Assets world =
        new Assets()
            .put("a.gltf", file.formatted(50))
            .put("b.glb", Castle.glb(file.formatted(-50)))
            .put("c.glb", Castle.glb(file.formatted(50)))
            .put("damaged.glb", "?");
    List<LevelInfo> levels = world.project("").levels();
    assertThat(world.opened).doesNotContain("a.gltf");
    LevelInfo a = levels.get(0);

    assertThat(new float[] {a.x(), a.y(), a.width(), a.height(), a.distanceTo(112, 197)})
        .usingTolerance(1e-3)
        .containsExactly(100, 194, 2, 6, 10)
        .inOrder();
    assertThat(a.neighbours()).containsExactly("c.glb");
    assertThat(levels.stream().map(LevelInfo::isPlaced)).containsExactly(true, true, true, false);
  }

  @Test
  void aLongChainOfNodesIsNoProblem() {
    StringBuilder nodes = new StringBuilder();
    for (int i = 1; i <= 20_000; i++) {
      nodes.append("{\"translation\": [1, 0, 0], \"children\": [").append(i).append("]},");
    }
    assets.put("hub.gltf", "{\"asset\": {\"version\": \"2.0\"}, \"nodes\": [" + nodes + "{}]}");

    assertThat(assets.read("hub").objects().get(20_000).x()).isEqualTo(20_000f);
  }

  @Test
  void nodesThatAreNoTreeAreRefused() {
    assets.put("hub.gltf", Castle.GLTF.replace("\"mesh\": 0", "\"children\": [1]"));
    assertThat(assets.refusal("hub")).contains("node 1 is at the top of a scene, and has a parent");

    assets.put("hub.gltf", Castle.GLTF.replace("\"mesh\": 0", "\"children\": [7]"));
    assertThat(assets.refusal("hub"))
        .startsWith("hub.gltf:4: In the object that starts here, \"children\" names node 7");
  }
}
