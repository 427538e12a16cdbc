package dev.scenelink.releases.v100;

import static com.google.common.truth.Truth.assertThat;

import com.jme3.cinematic.MotionPath;
import com.jme3.cinematic.events.MotionEvent;
import com.jme3.light.PointLight;
import com.jme3.math.Vector3f;
import com.jme3.scene.CameraNode;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.LightControl;
import dev.scenelink.jme3.Jme3Links;
import dev.scenelink.jme3.SceneLinkState;
import dev.scenelink.releases.Frozen;
import dev.scenelink.releases.v100.Jme3Game.Door;
import dev.scenelink.releases.v100.Jme3Game.Lever;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkState;
import dev.scenelink.runtime.SceneInstance;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page on jMonkeyEngine, played on scenes that the release saved. */
final class Jme3Test {
  private static final Vector3f THERE = new Vector3f(1, 2, 3);

  @TempDir Path folder;
  private Jme3Game game;
  private SceneLinkState scenes;
  private Node hub;
  private Node dungeon;
  private Lever lever;

  private static void write(Path to) throws IOException {
    Jme3Game game = new Jme3Game(to);
    game.scenes.useDerivedIds();
    Node hub = game.create("hub");
    Node dungeon = game.create("dungeon");
    Door gate = Jme3Game.add(dungeon, "Gate", new Door());
    game.scenes.setId(gate, LinkId.parse("5f0c1d7e9a3b4c2d8e6f0a1b2c3d4e5f"));
    Jme3Game.add(hub, "Lever", new Lever()).door = gate;
    PointLight lamp = new PointLight();
    dungeon.addLight(lamp);
    Jme3Game.add(hub, "Torch", new LightControl(lamp));
    hub.attachChild(new CameraNode("Dolly", game.app.getCamera()));
    MotionPath path = new MotionPath();
    path.addWayPoint(new Vector3f());
    path.addWayPoint(THERE.clone());
    hub.setUserData("slide", new MotionEvent(gate.getSpatial(), path));
    game.save(List.of(hub, dungeon));
  }

  @BeforeEach
  void load() throws IOException {
    start(Frozen.copy(Frozen.sample("1.0.0/jme3-proxies", Jme3Test::write), folder));
  }

  private void start(Path assets) {
    game = new Jme3Game(assets);
    scenes = game.scenes;
    hub = game.load("hub");
    dungeon = game.load("dungeon");
    lever = game.leverOf(hub.getChild("Lever"));
  }

  @Test
  void theEnginesOwnControlsLinkAsTheReleaseSavedThem() {
    hub.getChild("Torch").setLocalTranslation(THERE);
    hub.getChild("Dolly").setLocalTranslation(THERE);
    game.app.update();

    assertThat(((PointLight) dungeon.getLocalLightList().get(0)).getPosition()).isEqualTo(THERE);
    assertThat(game.app.getCamera().getLocation()).isEqualTo(THERE);
    MotionEvent slide = hub.getUserData("slide");
    assertThat(slide.getSpatial()).isSameInstanceAs(dungeon.getChild("Gate"));
    assertThat(game.links.stateOf(slide, "jme3.MotionEvent:spatial")).isEqualTo(LinkState.LINKED);
  }

  @Test
  void theyLinkAsTheyAreSavedToday(@TempDir Path today) throws IOException {
    write(today);
    start(today);

    theEnginesOwnControlsLinkAsTheReleaseSavedThem();
  }

  @Test
  void theSharedManagerShowsScenesBelowTheRootNode() {
    App app = new App(folder);
    scenes = new SceneLinkState(app);
    app.getStateManager().attach(scenes);

    hub = scenes.load("hub.j3o");

    assertThat(hub.getParent()).isSameInstanceAs(app.getRootNode());
    assertThat(scenes.manager().missingScenes()).containsExactly("dungeon");
    scenes.unload(hub);
    app.update();
    app.getStateManager().detach(scenes);
    app.update();
  }

  @Test
  void aSceneLoadsInALaterFrame() {
    scenes.unload(dungeon);
    var loading = scenes.loadInBackground("dungeon.j3o", Runnable::run);
    assertThat(lever.door).isNull();

    game.app.update();

    assertThat(lever.door.getSpatial()).isSameInstanceAs(loading.getNow(null).getChild("Gate"));
  }

  @Test
  void instancesLoadFromWhatWasReadOrFromTheAssetManager() {
    SceneInstance red = new SceneInstance(List.of("hub", "dungeon"));
    Node redHub = scenes.load(scenes.read("hub.j3o"), red);
    Node redDungeon = scenes.load((Node) game.app.getAssetManager().loadModel("dungeon.j3o"), red);

    assertThat(game.leverOf(redHub.getChild("Lever")).door.getSpatial())
        .isSameInstanceAs(redDungeon.getChild("Gate"));
  }

  @Test
  void aSaveNamesTheScenesThatGotIds() throws IOException {
    lever.door = Jme3Game.add(dungeon, "Hatch", new Door());

    assertThat(scenes.save(hub, game.file("hub"))).containsExactly(dungeon);
    assertThat(scenes.needsSave(dungeon)).isTrue();
  }

  @Test
  void linksFollowCopiesMovesAndRemovals() {
    Spatial copy = scenes.copy(hub.getChild("Lever"), hub);
    Door hatch = Jme3Game.add(dungeon, "Hatch", new Door());
    game.links.link(lever, "door", hatch);
    Node tower = scenes.create("tower");
    scenes.move(hatch.getSpatial(), tower);
    assertThat(game.leverOf(copy).door.getSpatial()).isSameInstanceAs(dungeon.getChild("Gate"));

    scenes.destroy(dungeon.getChild("Gate"));
    scenes.unload(dungeon);
    assertThat(game.leverOf(copy).door).isNull();
    assertThat(lever.door).isSameInstanceAs(hatch);

    hatch.getSpatial().removeFromParent();
    scenes.refresh(tower);
    assertThat(lever.door).isNull();
  }

  @Test
  void aManagerIsGivenTheProxiesByName() {
    App app = new App(folder);
    scenes =
        new SceneLinkState(app, app.getRootNode(), new CrossSceneReferenceManager(new Jme3Links()));
    app.getStateManager().attach(scenes);
    PointLight lamp = new PointLight();
    scenes.create("cellar").addLight(lamp);
    LightControl torch = Jme3Game.add(scenes.create("stage"), "Torch", new LightControl());

    scenes.manager().link(torch, "jme3.LightControl:light", lamp);

    assertThat(torch.getLight()).isSameInstanceAs(lamp);
  }
}
