package dev.scenelink.check;

import static com.google.common.truth.Truth.assertThat;

import com.artemis.Component;
import com.artemis.World;
import com.artemis.WorldConfigurationBuilder;
import com.badlogic.gdx.files.FileHandle;
import com.jme3.app.SimpleApplication;
import com.jme3.app.state.AppState;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.export.binary.BinaryLoader;
import com.jme3.renderer.Camera;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.BillboardControl;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.artemis.ArtemisScene;
import dev.scenelink.artemis.SceneLinkSystem;
import dev.scenelink.jme3.SceneLinkState;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each adapter moves a door while the hub is closed, and then loads the files that were fixed. */
public final class RealSavesTest {
  @SceneComponent("lever")
  public static class Lever {
    @CrossSceneReference GameObject door;
  }

  public static class LeverControl extends BillboardControl {
    @CrossSceneReference Spatial door;
  }

  public static class LeverComponent extends Component {
    @CrossSceneReference public int door = -1;
  }

  private final CrossSceneReferenceManager links = new CrossSceneReferenceManager();
  private final List<Object> problems = new ArrayList<>();
  @TempDir Path folder;

  @BeforeEach
  void collectProblems() {
    links.setProblemHandler(problems::add);
  }

  @AfterEach
  void theGameFoundNoFault() {
    assertThat(problems).isEmpty();
    links.close();
  }

  private void checkAndFix() throws IOException {
    Game game = new Game(folder);
    assertThat(game.causes()).containsExactly("forwarded");
    assertThat(game.check().fixAndDropNotes()).hasSize(3);
    assertThat(game.problems()).isEmpty();
  }

  @Test
  void builtInScenes() throws IOException {
    Scenes scenes = new Scenes(links);
    Scene hub = scenes.create("hub", folder.resolve("hub.scene"));
    Scene dungeon = scenes.create("dungeon", folder.resolve("dungeon.scene"));
    Scene crypt = scenes.create("crypt", folder.resolve("crypt.scene"));
    GameObject door = dungeon.spawn("Door");
    hub.spawn("Lever").add(new Lever()).door = door;
    scenes.save(hub, dungeon);
    String before = Files.readString(folder.resolve("hub.scene"));
    scenes.unload(hub);
    door.moveTo(crypt);
    scenes.save(dungeon, crypt);
    List.of(dungeon, crypt).forEach(scenes::unload);

    checkAndFix();

    assertThat(Files.readString(folder.resolve("hub.scene")))
        .isEqualTo(before.replace("dungeon", "crypt"));
    Lever lever = scenes.load(folder.resolve("hub.scene")).components(Lever.class).get(0);
    assertThat(links.missingScenes()).containsExactly("crypt");
    door = scenes.load(folder.resolve("crypt.scene")).get("Door");
    assertThat(lever.door).isSameInstanceAs(door);
    assertThat(Files.readString(folder.resolve("dungeon.scene"))).doesNotContain("m_Moved");
  }

  @Test
  void jMonkeyEngine() throws IOException {
    SceneLinkState scenes = new SceneLinkState(new App(folder), new Node(), links);
    Node hub = scenes.create("hub");
    Node dungeon = scenes.create("dungeon");
    Node crypt = scenes.create("crypt");
    LeverControl lever = new LeverControl();
    hub.addControl(lever);
    lever.door = new Node("Door");
    dungeon.attachChild(lever.door);
    scenes.save(Map.of(hub, folder.resolve("hub.j3o"), dungeon, folder.resolve("dungeon.j3o")));
    scenes.unload(hub);
    scenes.move(dungeon.getChild("Door"), crypt);
    scenes.save(Map.of(crypt, folder.resolve("crypt.j3o"), dungeon, folder.resolve("dungeon.j3o")));
    List.of(dungeon, crypt).forEach(scenes::unload);

    checkAndFix();

    lever = scenes.load("hub.j3o").getControl(LeverControl.class);
    assertThat(links.missingScenes()).containsExactly("crypt");
    Spatial door = scenes.load("crypt.j3o").getChild("Door");
    assertThat(lever.door).isSameInstanceAs(door);
    assertThat(scenes.load("dungeon.j3o").getUserDataKeys()).doesNotContain("scenelink.moved");
  }

  @Test
  void artemis() throws IOException {
    SceneLinkSystem scenes = new SceneLinkSystem(links);
    World world = new World(new WorldConfigurationBuilder().with(scenes).build());
    FileHandle files = new FileHandle(folder.toFile());
    ArtemisScene hub = scenes.create("hub", files.child("hub.json"));
    ArtemisScene dungeon = scenes.create("dungeon", files.child("dungeon.json"));
    ArtemisScene crypt = scenes.create("crypt", files.child("crypt.json"));
    int door = dungeon.create();
    world.edit(hub.create()).create(LeverComponent.class).door = door;
    scenes.save(hub, dungeon);
    String before = Files.readString(folder.resolve("hub.json"));
    scenes.unload(hub);
    crypt.add(door);
    scenes.save(dungeon, crypt);
    List.of(dungeon, crypt).forEach(scenes::unload);
    world.process();

    checkAndFix();

    assertThat(Files.readString(folder.resolve("hub.json")))
        .isEqualTo(before.replace("dungeon", "crypt"));
    int lever = scenes.load(files.child("hub.json")).entities().get(0);
    assertThat(links.missingScenes()).containsExactly("crypt");
    door = scenes.load(files.child("crypt.json")).entities().get(0);
    assertThat(world.getMapper(LeverComponent.class).get(lever).door).isEqualTo(door);
    assertThat(scenes.load(files.child("dungeon.json")).entities().size()).isEqualTo(0);
  }

  /** As much of an application as the adapter needs. */
  private static final class App extends SimpleApplication {
    App(Path folder) {
      super(new AppState[0]);
      cam = new Camera(1, 1);
      assetManager = new DesktopAssetManager();
      assetManager.registerLocator(folder.toString(), FileLocator.class);
      assetManager.registerLoader(BinaryLoader.class, "j3o");
    }

    @Override
    public void simpleInitApp() {}
  }
}
