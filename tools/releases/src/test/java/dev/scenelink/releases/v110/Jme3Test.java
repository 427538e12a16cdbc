package dev.scenelink.releases.v110;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.releases.v110.LinkingTest.await;

import com.jme3.export.binary.BinaryExporter;
import com.jme3.light.PointLight;
import com.jme3.math.Vector3f;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.jme3.Jme3Levels;
import dev.scenelink.jme3.LinkOverlay;
import dev.scenelink.jme3.SceneLinkState;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;
import dev.scenelink.releases.Frozen;
import dev.scenelink.releases.v100.Jme3Game;
import dev.scenelink.releases.v100.Jme3Game.Door;
import dev.scenelink.releases.v100.Jme3Game.Lever;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The pages on jMonkeyEngine and Blender. */
final class Jme3Test {
  static final class Alarm extends Jme3Game.Idle {
    @CrossSceneReference PointLight lamp;
  }

  @TempDir Path folder;
  private Jme3Game game;
  private SceneLinkState scenes;
  private Levels levels;

  @BeforeEach
  void start() throws IOException {
    game = new Jme3Game(Frozen.copy(Frozen.assets("gltf"), folder));
    scenes = game.scenes;
    levels = Jme3Levels.of(scenes, LevelProject.open(folder.toFile()));
    levels.spawn("Lever", object -> new Lever());
  }

  private Lever lever() {
    levels.spawn("Door", object -> new Door());
    return levels.load("hub.gltf").get("Changed", Lever.class);
  }

  @Test
  void aLevelStreamsInAndIsReloaded() {
    Lever lever = lever();
    scenes.manager().setFrameBudget(2, TimeUnit.MILLISECONDS);
    assertThat(levels.project().levels()).hasSize(3);

    await(levels.loadInBackground("dungeon.gltf", Runnable::run), game.app::update);
    Door first = lever.door;
    levels.reload(levels.get("dungeon.gltf"));

    assertThat(first).isNotNull();
    assertThat(lever.door).isNotSameInstanceAs(first);
    assertThat(lever.door).isSameInstanceAs(levels.get("dungeon.gltf").get("Gate", Door.class));
  }

  @Test
  void aSpawnerGivesAModelAControlAndALight() {
    Node model = new Node();
    PointLight light = new PointLight();
    levels.spawn("Door", object -> List.of(model, new Door(), light));
    Alarm alarm = Jme3Game.add(scenes.create("yard"), "Alarm", new Alarm());

    Level cave = levels.load("cave.gltf");
    game.links.link(alarm, "lamp", game.links.addressOf(model));

    assertThat(cave.scene(Node.class).getChild("Café door")).isSameInstanceAs(model);
    assertThat(model.getControl(Door.class)).isNotNull();
    assertThat(alarm.lamp).isSameInstanceAs(light);
  }

  @Test
  void linksWaitForWhatIsDisabledAndFollowAReplacedControl() {
    Lever lever = lever();
    Spatial gate = levels.load("dungeon.gltf").scene(Node.class).getChild("Gate");

    scenes.setEnabled(gate, false);
    assertThat(lever.door).isNull();
    scenes.setEnabled(gate, true);
    scenes.setEnabled(gate.getControl(Door.class), false);
    assertThat(lever.door).isNull();
    scenes.setEnabled(gate.getControl(Door.class), true);
    assertThat(lever.door).isNotNull();

    Door second = new Door();
    gate.removeControl(Door.class);
    gate.addControl(second);
    scenes.partsChanged(gate);
    assertThat(lever.door).isSameInstanceAs(second);
  }

  @Test
  void aSceneGoesToAStreamAndIsReloadedAndUnloadedLater() throws IOException {
    Lever lever = lever();
    Node vault = scenes.create("vault");
    game.links.link(lever, "door", Jme3Game.add(vault, "Door", new Door()));
    try (OutputStream out = Files.newOutputStream(game.file("vault"))) {
      scenes.save(vault, out);
    }
    scenes.unload(vault);

    vault = scenes.reload(scenes.load("vault.j3o"));
    assertThat(lever.door.getSpatial()).isSameInstanceAs(vault.getChild("Door"));

    await(scenes.unloadInBackground(vault), game.app::update);
    assertThat(lever.door).isNull();
  }

  @Test
  void aSceneIsSavedThroughTheGamesOwnExporter() throws IOException {
    Door gate = Jme3Game.add(scenes.create("keep"), "Gate", new Door());
    Node yard = scenes.create("yard");
    Jme3Game.add(yard, "Lever", new Lever()).door = gate;
    scenes.save(
        List.of(yard),
        (scene, guard) -> BinaryExporter.getInstance().save(scene, game.file("own").toFile()));
    scenes.unload(yard);

    yard = scenes.load(scenes.read("own.j3o"));

    assertThat(game.leverOf(yard.getChild("Lever")).door).isSameInstanceAs(gate);
  }

  @Test
  void linksCrossBetweenLevelsAndTheScenesThatTheReleaseSaved() throws IOException {
    Frozen.copy(Frozen.sample("1.1.0/jme3-vault", this::writeVault), folder);
    restartAfterAnEdit(folder.resolve("hub.gltf"), "dungeon.gltf#Gate", "vault.j3o#Café");

    Lever drawn = lever();
    Node vault = scenes.load("vault.j3o");
    Level dungeon = levels.load("dungeon.gltf");

    assertThat(drawn.door.getSpatial()).isSameInstanceAs(vault.getChild("Café"));
    Lever saved = game.leverOf(vault.getChild("Lever"));
    assertThat(saved.door).isSameInstanceAs(dungeon.get("Gate", Door.class));
    assertThat(saved.doors).containsExactly(dungeon.get("Hatch", Door.class));
  }

  private void restartAfterAnEdit(Path level, String link, String replacement) throws IOException {
    Files.writeString(level, Files.readString(level).replace(link, replacement));
    game = new Jme3Game(folder);
    scenes = game.scenes;
    levels = Jme3Levels.of(scenes);
    levels.spawn("Lever", object -> new Lever());
  }

  private void writeVault(Path to) throws IOException {
    levels.spawn("Door", object -> new Door());
    Level dungeon = levels.load("dungeon.gltf");
    Node vault = scenes.create("vault.j3o");
    scenes.setIdFromName(Jme3Game.add(vault, "Café", new Door()).getSpatial());
    Lever lever = Jme3Game.add(vault, "Lever", new Lever());
    lever.door = dungeon.get("Gate", Door.class);
    game.links.link(
        lever, "doors[0]", game.links.addressOf(dungeon.scene(Node.class).getChild("Hatch")));
    scenes.save(vault, to.resolve("vault.j3o"));
  }

  @Test
  void anOverlayAsksWhereWaitingLinksLead() {
    lever();
    List<Object> asked = new ArrayList<>();
    LinkOverlay overlay =
        new LinkOverlay(scenes.manager()) {
          @Override
          protected Vector3f positionOfScene(String scene) {
            asked.add(scene);
            return Vector3f.UNIT_X;
          }

          @Override
          protected Vector3f positionOf(Object object) {
            return Vector3f.ZERO;
          }
        };

    game.app.getStateManager().attach(overlay);
    game.app.update();

    assertThat(asked).contains("dungeon.gltf");
  }
}
