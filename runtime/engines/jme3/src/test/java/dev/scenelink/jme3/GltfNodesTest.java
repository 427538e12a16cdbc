package dev.scenelink.jme3;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.jme3.anim.SkinningControl;
import com.jme3.font.BitmapText;
import com.jme3.light.PointLight;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.LightControl;
import com.jme3.system.JmeSystem;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.Levels;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which spatial each node of a file becomes. */
final class GltfNodesTest extends HubAndDungeon {
  private static final String LAMP =
      "{'name': '%s', 'translation': [%d, 0, 0], 'extensions': {'KHR_lights_punctual': {'light': 0}}}";

  private Levels levels;

  @BeforeEach
  void open() {
    assumeFalse(JmeSystem.getFullName().contains(" 3.6."), "See OldEngineLevelsTest.");
    levels = Jme3Levels.of(scenes);
    levels.spawn("Lever", object -> new LeverControl());
    levels.spawn("Door", object -> new DoorControl());
  }

  @Test
  void nodesWithNoNameAreNotMixedUp() throws IOException {
    Level hall =
        load(
            "hall.glb",
            """
            'scenes': [{'nodes': [2, 0, 1]}],
            'nodes': [{'translation': [1, 0, 0], 'extras': {'type': 'Door'}},
              {'translation': [2, 0, 0], 'extras': {'type': 'Lever'}}, {'translation': [3, 0, 0]}]
            """);

    assertThat(placesOfDoors(hall)).containsExactly(new Vector3f(1, 0, 0));
  }

  @Test
  void eachInstancesLeverGetsTheDoorBesideIt() throws IOException {
    Level hall =
        load(
            "hall.glb",
            """
            'scenes': [{'nodes': [5, 2]}],
            'nodes': [{'name': 'Door'}, %1$s, {'name': 'North', 'children': [0, 1]},
              {'name': 'Door'}, %1$s, {'name': 'South', 'children': [3, 4]}]
            """
                .formatted("{'name': 'Lever', 'extras': {'door': 'hall.glb#Door'}}"));

    for (String instance : List.of("North", "South")) {
      LeverControl pulled = hall.get(instance + "/Lever", LeverControl.class);
      assertThat(pulled.getSpatial().getParent().getName()).isEqualTo(instance);
      assertThat(pulled.door.getSpatial().getParent().getName()).isEqualTo(instance);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"hall.gltf", "hall.glb"})
  void onlyTheShownSceneIsInTheLevel(String file) throws IOException {
    Level hall =
        load(
            file,
            """
            'scene': 2,
            'scenes': [{'name': 'Empty'}, {'nodes': [0, 2, 3]}, {'name': 'Hall', 'nodes': [0]}],
            'skins': [{'joints': [3]}],
            'nodes': [{'name': 'Tür', 'children': [1]}, {'name': 'Door'}, {'name': 'Door.001'},
              {'name': 'Hand', 'children': [4]}, {'name': 'Door.002'}]
            """);

    Node root = hall.scene(Node.class);
    assertThat(root.descendantMatches(".*").stream().map(Spatial::getName))
        .containsExactly("Tür", "Door");
    assertThat(root.getLocalCullHint()).isEqualTo(Spatial.CullHint.Inherit);
    assertThat(hall.all(DoorControl.class)).hasSize(1);
  }

  @Test
  void anEmptySceneIsAnEmptyLevel() throws IOException {
    Level hall = load("hall.glb", "'scenes': [{}, {'nodes': [0]}], 'nodes': [{'name': 'Door'}]");

    assertThat(hall.scene(Node.class).getChildren()).isEmpty();
  }

  @Test
  void allThatHangsOnABoneFollowsIt() throws IOException {
    Level hall =
        load(
            "hall.gltf",
            """
            'scenes': [{'nodes': [3]}], 'skins': [{'joints': [2]}],
            'nodes': [{'name': 'Door', 'translation': [1, 0, 0]},
              {'name': 'Door.001', 'translation': [2, 0, 0]},
              {'name': 'Door', 'translation': [0, 1, 0], 'children': [0, 1]},
              {'name': 'Rig', 'translation': [0, 0, 9], 'children': [2]}]
            """);
    assertThat(placesOfDoors(hall)).containsExactly(new Vector3f(1, 1, 9), new Vector3f(2, 1, 9));

    hall.get("Rig", SkinningControl.class)
        .getArmature()
        .getJoint("Door")
        .setLocalTranslation(new Vector3f(0, 5, 0));
    app.run(2);

    assertThat(placesOfDoors(hall)).containsExactly(new Vector3f(1, 5, 9), new Vector3f(2, 5, 9));
  }

  @Test
  void noTwoNodesShareALightWithinAFileOrAcrossFiles() throws IOException {
    String file =
        """
        'scenes': [{'nodes': [0, 1]}], 'nodes': [%s, %s],
        'extensions': {'KHR_lights_punctual': {'lights': [{'type': 'point', 'range': %d}]}}
        """;
    Level hall =
        load("hall.glb", file.formatted(LAMP.formatted("A", 1), LAMP.formatted("B", 2), 10));
    Level crypt =
        load("crypt.glb", file.formatted(LAMP.formatted("A", 3), LAMP.formatted("B", 4), 20));

    assertThat(lightsOf(hall)).containsExactly("1.0 within 10.0", "2.0 within 10.0");
    assertThat(lightsOf(crypt)).containsExactly("3.0 within 20.0", "4.0 within 20.0");
    assertThat(crypt.scene(Node.class).getLocalLightList())
        .containsExactlyElementsIn(
            crypt.all(LightControl.class).stream().map(LightControl::getLight).toList());
  }

  @Test
  void theOverlayNamesTheTargetThatALinkWaitsFor() throws IOException {
    Files.writeString(folder.resolve("crypt.glb"), "");
    app.getStateManager().attach(new LinkOverlay(app.links));

    load(
        "hall.glb",
        "'scenes': [{'nodes': [0]}], 'nodes': [{'name': 'Lever', 'extras': {'door': 'crypt.glb#Gate'}}]");

    assertThat(((BitmapText) app.getGuiNode().getChild("Waiting list")).getText())
        .isEqualTo("Waiting: 1\nhall.glb/Lever.door -> crypt.glb#Gate");
  }

  private static List<String> lightsOf(Level level) {
    return level.all(LightControl.class).stream()
        .map(control -> (PointLight) control.getLight())
        .map(light -> light.getPosition().x + " within " + light.getRadius())
        .toList();
  }

  private static List<Vector3f> placesOfDoors(Level level) {
    return level.all(DoorControl.class).stream()
        .map(control -> control.getSpatial().getWorldTranslation())
        .toList();
  }

  private Level load(String file, String members) throws IOException {
    String json = ("{'asset': {'version': '2.0'}, " + members + "}").replace('\'', '"');
    byte[] bytes = json.getBytes(UTF_8);
    if (file.endsWith(".glb")) {
      ByteBuffer glb = ByteBuffer.allocate(20 + bytes.length).order(ByteOrder.LITTLE_ENDIAN);
      glb.put("glTF".getBytes(UTF_8)).putInt(2).putInt(glb.capacity()).putInt(bytes.length);
      bytes = glb.put("JSON".getBytes(UTF_8)).put(bytes).array();
    }
    Files.write(folder.resolve(file), bytes);
    Level level = levels.load(file);
    app.run(2);
    return level;
  }
}
