package dev.scenelink.jme3;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.jme3.app.LegacyApplication;
import com.jme3.asset.AssetLoadException;
import com.jme3.asset.AssetNotFoundException;
import com.jme3.scene.Geometry;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Box;
import dev.scenelink.runtime.LinkEvent;
import dev.scenelink.runtime.LinkListener;
import dev.scenelink.runtime.SceneInstance;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class LoadingTest extends HubAndDungeon {
  private final Queue<Runnable> tasks = new ArrayDeque<>();

  @Test
  void aSceneIsReadOnAnotherThreadAndLinkedInTheNextFrame() throws Exception {
    linkAndSave();
    scenes.unload(dungeon);

    CompletableFuture<Node> loading = scenes.loadInBackground("dungeon.j3o", tasks::add);
    app.run(1);
    Thread reader = new Thread(tasks.remove());
    reader.start();
    reader.join();
    assertThat(loading.isDone()).isFalse();
    assertThat(lever.door).isNull();

    app.run(1);
    assertThat(lever.door).isSameInstanceAs(gateOf(loading.getNow(null)));
    assertThat(loading.getNow(null).getParent()).isSameInstanceAs(app.getRootNode());
  }

  @Test
  void aCancelledLoadLoadsNothing() throws IOException {
    saveAndRestart();

    scenes.loadInBackground("hub.j3o", Runnable::run).cancel(false);
    app.run(1);

    assertThat(scenes.loaded()).isEmpty();
  }

  @Test
  void aFailureInTheBackgroundCompletesTheFutureAndTheGameGoesOn() throws IOException {
    app.save(hub);
    CompletableFuture<Node> missing = scenes.loadInBackground("attic.j3o", Runnable::run);
    CompletableFuture<Node> twice = scenes.loadInBackground("hub.j3o", Runnable::run);

    app.run(1);

    assertThat(missing.handle((scene, e) -> e).getNow(null))
        .isInstanceOf(AssetNotFoundException.class);
    assertThat(twice.handle((scene, e) -> e).getNow(null))
        .hasMessageThat()
        .contains("loaded already");
  }

  @Test
  void detachingTheStateBeforeItsFirstFrameUnloadsEverythingToo() throws IOException {
    linkAndSave();

    app.getStateManager().detach(scenes);
    app.run(1);

    assertThat(app.getRootNode().getChildren()).isEmpty();
    SceneLinkState next = new SceneLinkState(app, app.getRootNode(), app.links);
    assertThat(next.load("hub.j3o").getParent()).isSameInstanceAs(app.getRootNode());
  }

  @Test
  void detachingTheStateUnloadsEverythingAndItCanBeAttachedAgain() throws IOException {
    linkAndSave();
    app.run(1);
    CompletableFuture<Node> loading = scenes.loadInBackground("hub.j3o", tasks::add);

    app.getStateManager().detach(scenes);
    app.run(1);
    assertThat(lever.door).isNull();
    assertThat(loading.isCancelled()).isTrue();
    assertThat(app.getRootNode().getChildren()).isEmpty();

    app.getStateManager().attach(scenes);
    tasks.remove().run();
    scenes.load(hub);
    app.run(1);
    assertThat(gateOf(app.load("dungeon"))).isSameInstanceAs(lever.door);
  }

  @Test
  void theApplicationCanStopAfterItsManagerWasClosed() throws IOException {
    linkAndSave();
    app.run(1);
    app.links.close();

    app.destroy();

    assertThat(scenes.loaded()).isEmpty();
  }

  @Test
  void loadingAfterASaveGivesWhatWasSaved() throws IOException {
    saveAndRestart();
    Node first = app.load("hub");
    App.addNode(first, "Porch");
    app.save(first);
    scenes.unload(first);

    assertThat(app.load("hub").getChild("Porch")).isNotNull();
  }

  @Test
  void instancesOfOneAssetShareNoListOfLinks() throws IOException {
    lever.doors.add(gate);
    saveAndRestart();
    SceneInstance red = new SceneInstance(List.of("hub", "dungeon"));
    Node redHub = scenes.load(scenes.read("hub.j3o"), red);
    Node redDungeon = scenes.load(scenes.read("dungeon.j3o"), red);

    assertThat(leverOf(app.load("hub")).doors).containsExactly((Object) null);
    assertThat(leverOf(redHub).doors).containsExactly(gateOf(redDungeon));
  }

  @Test
  void theAssetManagersClonesLoadAsInstancesAndShareTheirMeshes() throws IOException {
    dungeon.attachChild(new Geometry("Floor", new Box(1, 1, 1)));
    App.add(hub, "Alarm", new AlarmControl()).lamp = addLamp(dungeon);
    linkAndSave();
    restart();
    Set<Mesh> meshes = new HashSet<>();

    for (int i = 0; i < 2; i++) {
      SceneInstance instance = new SceneInstance(List.of("hub", "dungeon"));
      Node hub = scenes.load((Node) app.getAssetManager().loadModel("hub.j3o"), instance);
      Node dungeon = scenes.load((Node) app.getAssetManager().loadModel("dungeon.j3o"), instance);

      assertThat(leverOf(hub).door).isSameInstanceAs(gateOf(dungeon));
      assertThat(hub.getChild("Alarm").getControl(AlarmControl.class).lamp)
          .isSameInstanceAs(dungeon.getLocalLightList().get(0));
      meshes.add(((Geometry) dungeon.getChild("Floor")).getMesh());
    }
    assertThat(meshes).hasSize(1);
  }

  @Test
  void aFileFromBeforeSceneLinkTakesItsAssetNameAsItsIdAndKeepsIt() throws IOException {
    plainWrite(new Node("Scene"), "attic");
    Node attic = app.load("attic");
    assertThat(SceneLinkState.sceneIdOf(attic)).isEqualTo("attic.j3o");

    scenes.save(attic, app.fileOf("loft"));

    assertThat(SceneLinkState.sceneIdOf(scenes.read("loft.j3o"))).isEqualTo("attic.j3o");
  }

  @Test
  void aNodeThatIsNoSceneIsRefused() throws IOException {
    plainWrite(new Geometry("Crate", new Box(1, 1, 1)), "crate");

    assertThat(refusal(() -> scenes.load(new Node("Attic")))).contains("\"Attic\" is no scene");
    assertThat(assertThrows(AssetLoadException.class, () -> app.load("crate")))
        .hasMessageThat()
        .contains("must be a Node");
  }

  @Test
  void aFileThatIsCutShortIsRefusedByName() throws IOException {
    saveAndRestart();
    byte[] whole = Files.readAllBytes(app.fileOf("hub"));
    Files.write(app.fileOf("hub"), Arrays.copyOf(whole, whole.length / 2));

    assertThat(assertThrows(AssetLoadException.class, () -> app.load("hub")))
        .hasMessageThat()
        .contains("hub.j3o is damaged");
  }

  @Test
  void aControlThatCannotBeMadeIsRefusedAtOnce() throws IOException {
    App.add(hub, "Trap", new IdleControl() {});
    saveAndRestart();

    assertThat(assertThrows(AssetLoadException.class, () -> app.load("hub")))
        .hasMessageThat()
        .containsMatch("\"Trap\" in hub.j3o .* constructor without parameters");
    assertThat(scenes.loaded()).isEmpty();
  }

  @Test
  void aListenerSeesTheSceneAttachedAndMayUnloadIt() throws IOException {
    linkAndSave();
    scenes.unload(dungeon);
    List<Boolean> shown = new ArrayList<>();
    app.links.addListener(
        new LinkListener() {
          @Override
          public void linked(LinkEvent event) {
            shown.add(lever.door.getSpatial().hasAncestor(app.getRootNode()));
            scenes.unload(scenes.sceneOf(lever.door.getSpatial()));
          }
        });

    app.load("dungeon");

    assertThat(shown).containsExactly(true);
    assertThat(app.getRootNode().getChildren()).containsExactly(hub);
  }

  @Test
  void anUnloadedSceneBecomesGarbage() throws IOException {
    App.add(hub, "Alarm", new AlarmControl()).lamp = addLamp(dungeon);
    linkAndSave();
    scenes.unload(dungeon);
    WeakReference<Node> gone = new WeakReference<>(app.load("dungeon"));
    app.run(1);

    scenes.unload(gone.get());
    scenes.read("hub.j3o"); // The engine's importer holds on to the last file that it read.
    app.run(1);

    assertCollected(gone);
  }

  @Test
  void aSceneThatATargetMovedIntoBecomesGarbageToo() throws IOException {
    App.add(hub, "Alarm", new AlarmControl()).lamp = addLamp(App.addNode(dungeon, "Sconce"));
    app.save(hub, dungeon);
    WeakReference<Node> gone = new WeakReference<>(scenes.create("cellar"));
    scenes.move(dungeon.getChild("Sconce"), gone.get());

    scenes.unload(gone.get());
    app.run(1);

    expectUnsavedIds(1);
    assertCollected(gone);
  }

  @Test
  void aStateCannotBeMadeBeforeTheApplicationStarts() {
    LegacyApplication unstarted = new LegacyApplication();

    assertThat(refusal(() -> new SceneLinkState(unstarted, hub, app.links)))
        .contains("simpleInitApp");
  }

  private static void assertCollected(WeakReference<Node> scene) {
    for (int i = 0; i < 10 && scene.get() != null; i++) {
      System.gc();
    }
    assertThat(scene.get()).isNull();
  }
}
