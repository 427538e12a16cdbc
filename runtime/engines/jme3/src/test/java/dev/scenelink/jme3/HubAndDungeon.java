package dev.scenelink.jme3;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.jme3.export.binary.BinaryExporter;
import com.jme3.export.binary.BinaryImporter;
import com.jme3.light.PointLight;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkProblem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;

/** The start of most stories: a lever in the hub and a gate in the dungeon, loaded and unlinked. */
abstract class HubAndDungeon {
  final List<LinkProblem> problems = new ArrayList<>();
  @TempDir Path folder;
  App app;
  SceneLinkState scenes;
  Node hub;
  Node dungeon;
  LeverControl lever;
  DoorControl gate;

  @BeforeEach
  void build() {
    restart();
    hub = scenes.create("hub");
    dungeon = scenes.create("dungeon");
    lever = App.add(hub, "Lever", new LeverControl());
    gate = App.add(dungeon, "Gate", new DoorControl());
  }

  @AfterEach
  void noProblemWentUnnoticed() {
    assertThat(problems).isEmpty();
  }

  /** Takes note of the reports that a scene was unloaded with IDs that its file lacks. */
  void expectUnsavedIds(int links) {
    assertThat(problems).hasSize(links);
    problems.forEach(
        it -> assertThat(it.toString()).contains("unloaded before its file got its ID"));
    problems.clear();
  }

  /** Starts the game again, with nothing but its files. */
  void restart() {
    CrossSceneReferenceManager manager = new CrossSceneReferenceManager();
    manager.setProblemHandler(problems::add);
    app = new App(manager, folder);
    scenes = app.scenes;
  }

  void linkAndSave() throws IOException {
    lever.door = gate;
    app.save(hub, dungeon);
  }

  void saveAndRestart() throws IOException {
    app.save(hub, dungeon);
    restart();
  }

  String bytesOf(String id) throws IOException {
    return Files.readString(app.fileOf(id), ISO_8859_1);
  }

  /** Reads a file as a program without SceneLink does. */
  Node plainRead(String id) throws IOException {
    return (Node) new BinaryImporter().load(app.fileOf(id).toFile());
  }

  void plainWrite(Spatial root, String id) throws IOException {
    new BinaryExporter().save(root, app.fileOf(id).toFile());
  }

  List<LinkProblem.Cause> takeProblems() {
    List<LinkProblem.Cause> causes = problems.stream().map(LinkProblem::cause).toList();
    problems.clear();
    return causes;
  }

  Spatial named(Node scene, String name) {
    return app.named(scene, name);
  }

  static LeverControl leverOf(Node scene) {
    return scene.getChild("Lever").getControl(LeverControl.class);
  }

  static DoorControl gateOf(Node scene) {
    return scene.getChild("Gate").getControl(DoorControl.class);
  }

  static PointLight addLamp(Spatial host) {
    PointLight lamp = new PointLight();
    host.addLight(lamp);
    return lamp;
  }

  static String refusal(Executable action) {
    return assertThrows(LinkException.class, action).getMessage();
  }
}
