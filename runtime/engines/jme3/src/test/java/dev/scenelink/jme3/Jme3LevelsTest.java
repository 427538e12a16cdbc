package dev.scenelink.jme3;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.jme3.asset.AssetManager;
import com.jme3.light.PointLight;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.LightControl;
import com.jme3.system.JmeSystem;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.LinkState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Files as Blender exports them, in a real application. */
final class Jme3LevelsTest extends HubAndDungeon {
  private static final String LEVER = "{'name': 'Lever', 'extras': {'door': 'crypt.gltf#Door'}}";
  private static final String DOOR = "{'name': 'Door', 'translation': [1, 2, 3], 'mesh': 0}";

  private Levels levels;

  @BeforeEach
  void draw() throws IOException {
    assumeFalse(JmeSystem.getFullName().contains(" 3.6."), "See OldEngineLevelsTest.");
    export("hall", "[0]", LEVER);
    export("crypt", "[0]", DOOR);
    open();
  }

  @Test
  void aLeverWaitsForTheDoorThatTheDesignerNamed() {
    LeverControl drawn = leverIn(levels.load("hall.gltf"));
    assertThat(app.links.stateOf(drawn, "door")).isEqualTo(LinkState.PENDING);

    Level crypt = levels.load(app.links.addressOf(drawn, "door").scene());
    app.run(1);

    assertThat(drawn.door.getSpatial().getWorldTranslation()).isEqualTo(new Vector3f(1, 2, 3));
    assertThat(scenes.sceneOf(drawn.door.getSpatial())).isSameInstanceAs(crypt.scene(Node.class));
    levels.unload(crypt);
    assertThat(drawn.door).isNull();
    assertThat(crypt.scene(Node.class).getParent()).isNull();
  }

  @Test
  void aNewcomersSlipsAreToldWithTheirFixes() {
    assertThat(assertThrows(LevelException.class, () -> levels.load("hall")))
        .hasMessageThat()
        .matches("There is no level \"hall\". .*such as .tmx or .glb.");
    assertThat(assertThrows(LevelException.class, () -> levels.load("hal.gltf")))
        .hasMessageThat()
        .startsWith("There is no level \"hal.gltf\". No such file was found.");
    assertThat(assertThrows(LinkException.class, () -> levels.stream(0, 0, 1, 2)))
        .hasMessageThat()
        .startsWith("No level is listed, so none is near. Open a LevelProject");
    Level hall = levels.load("hall.gltf");
    assertThat(assertThrows(LevelException.class, () -> hall.get("Levr", Spatial.class)))
        .hasMessageThat()
        .contains("The nearest is \"Lever\". Ask the level in which the object was drawn");
  }

  @Test
  void exportingAgainBreaksNothingThoughAMeshHasTheDoorsName() throws IOException {
    LeverControl drawn = leverIn(levels.load("hall.gltf"));
    Level crypt = levels.load("crypt.gltf");
    export(
        "crypt",
        "[0, 2]",
        "{'name': 'Door.001', 'mesh': 0}",
        DOOR,
        "{'name': 'Wall', 'children': [1]}");

    levels.reload(crypt);

    assertThat(drawn.door.getSpatial().getParent().getName()).isEqualTo("Wall");
    assertThat(scenes.loaded()).hasSize(4);
  }

  @Test
  void aFileThatTheEngineCannotLoadLeavesTheOldLevelStanding() throws IOException {
    LeverControl drawn = leverIn(levels.load("hall.gltf"));
    Level crypt = levels.load("crypt.gltf");
    export("crypt", "[0]", "{'name': 'Door', 'mesh': 7}");

    assertThat(assertThrows(LevelException.class, () -> levels.reload(crypt)))
        .hasMessageThat()
        .containsMatch("crypt.gltf.*export it again");
    assertThat(drawn.door).isSameInstanceAs(crypt.get("Door", DoorControl.class));
  }

  @Test
  void linksCrossBetweenLevelsAndSavedScenesBothWays() throws IOException {
    export("hall", "[0]", "{'name': 'Lever', 'extras': {'door': 'vault.j3o#Café'}}");
    Node vault = scenes.create("vault.j3o");
    scenes.setIdFromName(App.add(vault, "Café", new DoorControl()).getSpatial());
    App.add(vault, "Lever", new LeverControl()).door =
        levels.load("crypt.gltf").get("Door", DoorControl.class);
    assertThat(scenes.save(vault, app.fileOf("vault"))).isEmpty();
    export("crypt", "[0, 1]", "{'name': 'Rubble'}", DOOR);
    restart();
    open();

    LeverControl drawn = leverIn(levels.load("hall.gltf"));
    vault = scenes.load("vault.j3o");
    Level crypt = levels.load("crypt.gltf");

    assertThat(drawn.door.getSpatial()).isSameInstanceAs(vault.getChild("Café"));
    assertThat(leverOf(vault).door).isSameInstanceAs(crypt.get("Door", DoorControl.class));
  }

  @Test
  void aRenamedExportKeepsItsLinksAndAMissingSettingsFileIsNotLogged() throws IOException {
    Node vault = scenes.create("vault.j3o");
    App.add(vault, "Lever", new LeverControl()).door =
        levels.load("crypt.gltf").get("Door", DoorControl.class);
    assertThat(scenes.save(vault, app.fileOf("vault"))).isEmpty();
    Files.move(
        folder.resolve("crypt.gltf"),
        Files.createDirectory(folder.resolve("deep")).resolve("tomb.gltf"));
    Files.writeString(
        folder.resolve("scenelink.properties"), "version=2\nformerly.deep/tomb.gltf=crypt.gltf");
    restart();
    open();
    List<LogRecord> logged = new ArrayList<>();
    Logger logger = Logger.getLogger(AssetManager.class.getName());
    logger.setFilter(
        record ->
            String.valueOf(record.getParameters()[0]).contains(".properties")
                && logged.add(record));
    try {
      DoorControl door = levels.load("deep/tomb.gltf").get("Door", DoorControl.class);

      assertThat(logged).isEmpty();
      assertThat(leverIn(levels.load("hall.gltf")).door).isSameInstanceAs(door);
      assertThat(leverOf(scenes.load("vault.j3o")).door).isSameInstanceAs(door);
    } finally {
      logger.setFilter(null);
    }
  }

  @Test
  void aLevelIsNotSavedOverItsFile() {
    Node crypt = levels.load("crypt.gltf").scene(Node.class);

    assertThat(refusal(() -> scenes.save(crypt, folder.resolve("crypt.gltf"))))
        .contains("another format");
  }

  @Test
  void aNodeWithNoSpawnerIsATargetAndALightIsAPart() throws IOException {
    export("hall", "[0]", "{'name': 'Alarm', 'extras': {'lamp': 'crypt.gltf#Lamp'}}");
    export("crypt", "[0, 1]", "{'name': 'Lamp', 'translation': [0, 5, 0]}", "{'name': 'Spot'}");
    levels.spawn("Alarm", object -> new AlarmControl());
    levels.spawn("Lamp", object -> new PointLight());

    AlarmControl alarm = levels.load("hall.gltf").get("Alarm", AlarmControl.class);
    Level crypt = levels.load("crypt.gltf");
    app.run(2);

    assertThat(alarm.lamp.getPosition()).isEqualTo(new Vector3f(0, 5, 0));
    assertThat(crypt.scene(Node.class).getLocalLightList()).containsExactly(alarm.lamp);
    assertThat(crypt.get("Spot", Spatial.class).getName()).isEqualTo("Spot");
  }

  @Test
  void aLightThatWasAddedInPlayIsAPartOfTheNodeThatMovesIt() {
    PointLight light = new PointLight();
    dungeon.addLight(light);
    Node flame = App.addNode(dungeon, "Flame");
    flame.addControl(new LightControl(light));
    AlarmControl alarm = App.add(hub, "Alarm", new AlarmControl());

    app.links.link(alarm, "lamp", app.links.addressOf(flame));

    assertThat(alarm.lamp).isSameInstanceAs(light);
  }

  @Test
  void aSpatialFromTheSpawnerTakesTheNodesPlace() {
    Node model = new Node("Oak door");
    model.addControl(new DoorControl());
    List<Spatial> given = new ArrayList<>();
    levels.spawn("Door", Jme3Levels.withSpatial((object, node) -> given.add(node) ? model : null));

    LeverControl drawn = leverIn(levels.load("hall.gltf"));
    Node crypt = levels.load("crypt.gltf").scene(Node.class);

    assertThat(drawn.door.getSpatial()).isSameInstanceAs(model);
    assertThat(crypt.getChildren()).containsExactly(model);
    assertThat(model.getLocalTranslation()).isEqualTo(given.get(0).getLocalTranslation());
  }

  @Test
  void aSpawnerThatReturnsSomethingElseIsToldWhatItMay() {
    levels.spawn("Door", object -> "door");

    assertThat(assertThrows(LevelException.class, () -> levels.load("crypt.gltf")))
        .hasMessageThat()
        .containsMatch("Door.*Return a Control");
    assertThat(scenes.loaded()).containsExactly(hub, dungeon);
  }

  @Test
  void theProgressKeepsTheDeadDeadAndAMovedNodeWhereItWentWithItsMesh() throws IOException {
    export("crypt", "[0, 2]", DOOR, "{'name': 'Rat'}", "{'name': 'Cage', 'children': [1]}");
    Level hall = levels.load("hall.gltf");
    Level crypt = levels.load("crypt.gltf");
    scenes.destroy(crypt.get("Rat", Spatial.class));
    scenes.move(crypt.get("Door", Spatial.class), hall.scene(Node.class));
    String progress = app.links.saveProgress();
    restart();
    open();
    app.links.loadProgress(progress);

    LeverControl drawn = leverIn(levels.load("hall.gltf"));
    Node back = levels.load("crypt.gltf").scene(Node.class);

    Spatial door = drawn.door.getSpatial();
    assertThat(scenes.sceneOf(door)).isSameInstanceAs(scenes.sceneOf(drawn.getSpatial()));
    assertThat(door.getWorldTranslation()).isEqualTo(new Vector3f(1, 2, 3));
    assertThat(((Node) door).descendantMatches(Geometry.class)).hasSize(1);
    assertThat(back.descendantMatches(".*").stream().map(Spatial::getName)).containsExactly("Cage");
  }

  @Test
  void aBackgroundLoadShowsNothingUntilItIsLinked() throws IOException {
    List<String> nodes = new ArrayList<>(List.of(DOOR));
    IntStream.range(1, 600).forEach(i -> nodes.add("{'name': 'Door.%03d'}".formatted(i)));
    export(
        "crypt", IntStream.range(0, 600).boxed().toList().toString(), nodes.toArray(String[]::new));
    LeverControl drawn = leverIn(levels.load("hall.gltf"));
    app.links.setFrameBudget(1, TimeUnit.MICROSECONDS);

    CompletableFuture<Level> crypt = levels.loadInBackground("crypt.gltf", Runnable::run);
    int frames = 0;
    for (; !crypt.isDone() && frames < 5000; frames++) {
      assertThat(drawn.door).isNull();
      assertThat(app.getRootNode().getQuantity()).isEqualTo(3);
      app.run(1);
    }

    assertThat(frames).isGreaterThan(2);
    assertThat(drawn.door).isSameInstanceAs(crypt.getNow(null).get("Door", DoorControl.class));
  }

  @Test
  void detachingTheStateCancelsALoadAndUnloadsTheLevels() {
    levels.load("hall.gltf");
    CompletableFuture<Level> crypt = levels.loadInBackground("crypt.gltf", Runnable::run);

    app.getStateManager().detach(scenes);
    app.run(2);

    assertThat(crypt.isCancelled()).isTrue();
    assertThat(levels.loaded()).isEmpty();
    assertThat(app.getRootNode().getChildren()).isEmpty();
  }

  @Test
  void aMistypedNameIsReportedInTheDesignersWords() throws IOException {
    export("hall", "[0]", LEVER.replace("#Door", "#Dor"));

    levels.load("hall.gltf");
    levels.load("crypt.gltf");

    assertThat(problems.get(0).toString()).containsMatch("Lever.*\"Dor\".*\"Door\"");
    assertThat(takeProblems()).containsExactly(Cause.TARGET_MISSING);
  }

  @Test
  void theObjectsOfATiledMapBecomeNodes() throws IOException {
    Files.writeString(
        folder.resolve("yard.tmx"),
        """
        <map width="1" height="1" tilewidth="1" tileheight="1"><objectgroup>
          <object id="1" type="Lever" name="Lever" x="4" y="5"><properties>
            <property name="door" value="crypt.gltf#Door"/>
          </properties></object>
        </objectgroup></map>
        """);
    levels = Jme3Levels.of(scenes, LevelProject.open(folder.toFile()));
    levels.spawn("Lever", object -> new LeverControl()).spawn("Door", object -> new DoorControl());

    LeverControl drawn = leverIn(levels.load("yard"));

    assertThat(drawn.getSpatial().getLocalTranslation()).isEqualTo(new Vector3f(4, 5, 0));
    assertThat(levels.load("crypt").all(DoorControl.class)).containsExactly(drawn.door);
  }

  private void open() {
    levels = Jme3Levels.of(scenes);
    levels.spawn("Lever", object -> new LeverControl());
    levels.spawn("Door", object -> new DoorControl());
  }

  private static LeverControl leverIn(Level level) {
    return level.get("Lever", LeverControl.class);
  }

  private void export(String name, String top, String... nodes) throws IOException {
    export(folder, name, top, nodes);
  }

  /** The file has one light, and one mesh, a triangle called Door. */
  static void export(Path folder, String name, String top, String... nodes) throws IOException {
    String text =
        """
        {'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'name': 'Scene', 'nodes': %s}],
         'nodes': [%s], 'extensions': {'KHR_lights_punctual': {'lights': [{'type': 'point'}]}},
         'meshes': [{'name': 'Door', 'primitives': [{'attributes': {'POSITION': 0}}]}],
         'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 3, 'type': 'VEC3'}],
         'bufferViews': [{'buffer': 0, 'byteLength': 36}],
         'buffers': [{'byteLength': 36, 'uri': 'data:application/octet-stream;base64,%s'}]}
        """
            .formatted(top, String.join(", ", nodes), "A".repeat(48));
    Files.writeString(folder.resolve(name + ".gltf"), text.replace('\'', '"'));
  }
}
