package dev.scenelink.levels;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.levels.Assets.links;

import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.levels.model.LevelObject;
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
