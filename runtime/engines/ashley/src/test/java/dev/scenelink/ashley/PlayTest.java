package dev.scenelink.ashley;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.EntityListener;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.core.PooledEngine;
import dev.scenelink.ashley.Components.Door;
import dev.scenelink.ashley.Components.EntityLever;
import dev.scenelink.ashley.Components.Lever;
import dev.scenelink.runtime.LinkEvent;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkListener;
import dev.scenelink.runtime.LinkState;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Links while a game runs. The hub's lever leads to the gate's door, and its rope to the gate. */
final class PlayTest {
  @TempDir Path folder;
  private Run run;
  private AshleyScene hub;
  private Lever lever;
  private EntityLever rope;

  @BeforeEach
  void saveBothAndLoadTheHub() throws IOException {
    Run editor = new Run(new Engine(), folder);
    AshleyScene dungeon = editor.create("dungeon");
    AshleyScene draft = editor.create("hub");
    editor.spawn(draft, "Lever", Lever.class).door = editor.spawn(dungeon, "Gate", Door.class);
    editor.spawn(draft, "Rope", EntityLever.class).door = dungeon.get("Gate");
    editor.files.save(draft, dungeon);
    start(new PooledEngine());
  }

  private void start(Engine engine) throws IOException {
    run = new Run(engine, folder);
    hub = run.load("hub");
    lever = hub.get("Lever").getComponent(Lever.class);
    rope = hub.get("Rope").getComponent(EntityLever.class);
  }

  private static Door doorOf(AshleyScene scene) {
    return scene.get("Gate").getComponent(Door.class);
  }

  @Test
  void aRecycledTargetIsNotTheOldOneEvenAfterASave() throws IOException {
    AshleyScene dungeon = run.load("dungeon");
    Entity gate = rope.door;
    Door door = lever.door;
    run.engine.removeEntity(gate);

    assertThat(run.spawn(dungeon, "Stranger", Door.class)).isSameInstanceAs(door);
    assertThat(dungeon.get("Stranger")).isSameInstanceAs(gate);
    run.files.save(hub, dungeon);
    assertThat(lever.door).isNull();
    assertThat(rope.door).isNull();

    start(new PooledEngine());
    assertThat(run.load("dungeon").entities()).hasSize(1);
    assertThat(lever.door).isNull();
    assertThat(rope.door).isNull();
  }

  @Test
  void aRecycledTargetIsNotTheOldOneWithinOneScene() throws IOException {
    rope.door = hub.get("Lever");
    run.files.save(hub);
    start(new PooledEngine());
    assertThat(rope.door).isSameInstanceAs(hub.get("Lever"));

    run.engine.removeEntity(rope.door);

    assertThat(rope.door).isNull();
  }

  @Test
  void aTargetComponentRecycledWithinAnUpdateIsNotTheOldOne() throws IOException {
    AshleyScene dungeon = run.load("dungeon");
    Lever second = run.spawn(hub, "Second", Lever.class);

    run.duringUpdate(
        () -> {
          dungeon.get("Gate").remove(Door.class);
          Door stranger = hub.get("Rope").addAndReturn(run.engine.createComponent(Door.class));
          assertThat(stranger).isSameInstanceAs(lever.door);
          run.manager.link(second, "door", stranger);
        });

    assertThat(lever.door).isNull();
    assertThat(run.manager.stateOf(second, "door")).isEqualTo(LinkState.LINKED);
  }

  @Test
  void aReplacedComponentIsGone() throws IOException {
    run.load("dungeon").get("Gate").add(new Door());

    assertThat(lever.door).isNull();
    assertThat(rope.door).isNotNull();
  }

  @Test
  void aHolderThatNoPoolResetsComesBackEmpty() throws IOException {
    run.engine.createComponent(EntityLever.class); // Makes the pool that takes the rope.
    AshleyScene dungeon = run.load("dungeon");
    hub.get("Rope").remove(EntityLever.class);

    assertThat(run.spawn(hub, "Stranger", EntityLever.class)).isSameInstanceAs(rope);
    run.scenes.unload(dungeon);
    run.load("dungeon");
    assertThat(rope.door).isNull();
  }

  @Test
  void aHolderRecycledWithinAnUpdateDoesNotGetItsFormerLink() {
    run.duringUpdate(
        () -> {
          hub.get("Lever").remove(Lever.class);
          Lever stranger = hub.get("Rope").addAndReturn(run.engine.createComponent(Lever.class));
          assertThat(stranger).isSameInstanceAs(lever);
          run.load("dungeon");
        });

    assertThat(lever.door).isNull();
    assertThat(rope.door).isNotNull();
  }

  @Test
  void aRecycledHolderKeepsWhatItsNewOwnerAssigned() throws IOException {
    Door door = doorOf(run.load("dungeon"));

    run.duringUpdate(
        () -> {
          hub.get("Lever").remove(Lever.class);
          run.spawn(hub, "Heir", Lever.class).door = door;
        });

    assertThat(lever.door).isSameInstanceAs(door);
  }

  @Test
  void aRecycledHolderKeepsTheLinkThatItsNewOwnerMade() throws IOException {
    AshleyScene dungeon = run.load("dungeon");

    run.duringUpdate(
        () -> {
          hub.get("Lever").remove(Lever.class);
          Lever heir = hub.get("Rope").addAndReturn(run.engine.createComponent(Lever.class));
          run.manager.link(heir, "door", doorOf(dungeon));
        });
    run.scenes.unload(dungeon);

    assertThat(run.manager.stateOf(lever, "door")).isEqualTo(LinkState.PENDING);
  }

  @Test
  void aComponentHandedToAnotherEntityKeepsItsValue() throws IOException {
    start(new Engine());
    Door door = doorOf(run.load("dungeon"));

    hub.get("Rope").add(hub.get("Lever").remove(Lever.class));
    run.files.save(hub);

    assertThat(lever.door).isSameInstanceAs(door);
    assertThat(run.manager.stateOf(lever, "door")).isEqualTo(LinkState.LINKED);
  }

  @Test
  void aRemovedHolderWaitsForNothing() {
    run.duringUpdate(run.engine::removeAllEntities);

    assertThat(run.manager.missingScenes()).isEmpty();
    assertThat(hub.entities()).isEmpty();
  }

  @Test
  void anEntityScheduledForRemovalIsNotSaved() throws IOException {
    run.duringUpdate(
        () -> {
          run.engine.removeEntity(hub.get("Rope"));
          run.files.save(hub);
        });

    assertThat(run.text("hub")).doesNotContain("Rope");
  }

  @Test
  void entityListenersSeeTheLinksOnTheWayInAndOut() throws IOException {
    run.scenes.unload(hub);
    Door door = doorOf(run.load("dungeon"));
    List<Door> seen = new ArrayList<>();
    run.engine.addEntityListener(
        Family.all(Lever.class).get(),
        new EntityListener() {
          @Override
          public void entityAdded(Entity entity) {
            seen.add(entity.getComponent(Lever.class).door);
          }

          @Override
          public void entityRemoved(Entity entity) {
            entityAdded(entity);
          }
        });

    run.engine.removeEntity(run.load("hub").get("Lever"));

    assertThat(seen).containsExactly(door, door);
  }

  @Test
  void aSceneMayBeUnloadedAndLoadedAgainWithinOneUpdate() throws IOException {
    AshleyScene first = run.load("dungeon");

    run.duringUpdate(
        () -> {
          run.scenes.unload(first);
          assertThat(lever.door).isNull();
          run.load("dungeon");
        });

    assertThat(lever.door).isSameInstanceAs(doorOf(run.scenes.loaded().get(1)));
    assertThat(run.engine.getEntities().size()).isEqualTo(3);
    assertThat(run.problems).isEmpty();
  }

  @Test
  void aLinkListenerMayRemoveTheHolderAndSpawnInItsPlace() throws IOException {
    Door porch = run.spawn(hub, "Porch", Door.class);
    AshleyScene dungeon = run.load("dungeon");
    run.manager.addListener(
        lever,
        new LinkListener() {
          @Override
          public void unlinked(LinkEvent event) {
            run.engine.removeEntity(hub.get("Lever"));
            run.manager.link(run.spawn(hub, "Heir", Lever.class), "door", porch);
          }
        });

    run.scenes.unload(dungeon);

    assertThat(hub.get("Heir").getComponent(Lever.class)).isSameInstanceAs(lever);
    assertThat(lever.door).isSameInstanceAs(porch);
    assertThat(run.manager.stateOf(lever, "door")).isEqualTo(LinkState.LINKED);
    assertThat(run.problems).isEmpty();
  }

  @Test
  void linksFollowATargetAndAHolderIntoOtherScenes() throws IOException {
    AshleyScene dungeon = run.load("dungeon");
    AshleyScene cellar = run.create("cellar");
    AshleyScene tower = run.create("tower");
    cellar.add("Gate", dungeon.get("Gate"));
    tower.add("Handle", hub.get("Lever"));
    run.files.save(hub, cellar, dungeon, tower);
    run.scenes.unload(hub);
    run.scenes.unload(dungeon);
    assertThat(lever.door).isSameInstanceAs(doorOf(cellar));

    Run next = new Run(new Engine(), folder);
    Lever handle = next.load("tower").get("Handle").getComponent(Lever.class);
    assertThat(next.manager.missingScenes()).containsExactly("cellar");
    assertThat(doorOf(next.load("cellar"))).isSameInstanceAs(handle.door);
    assertThat(next.load("dungeon").entities()).isEmpty();
  }

  @Test
  void aCopyWaitsForWhatItsOriginalWaitsFor() throws IOException {
    Lever twin = run.spawn(hub, "Twin", Lever.class);
    run.scenes.copyLinks(hub.get("Lever"), hub.get("Twin"));

    Door door = doorOf(run.load("dungeon"));

    assertThat(twin.door).isSameInstanceAs(door);
    assertThat(lever.door).isSameInstanceAs(door);
  }

  @Test
  void aSceneReadOnAnotherThreadLoadsInTheNextUpdate() throws Exception {
    CompletableFuture<AshleyScene> dungeon = readOnAnotherThread("dungeon");
    assertThat(lever.door).isNull();

    run.engine.update(0);

    assertThat(lever.door).isSameInstanceAs(doorOf(dungeon.getNow(null)));
  }

  @Test
  void aBackgroundLoadFailsOnTheGamesThreadAndCanBeCancelled() throws Exception {
    CompletableFuture<AshleyScene> missing = readOnAnotherThread("nowhere");
    readOnAnotherThread("dungeon").cancel(false);
    assertThat(missing.isDone()).isFalse();

    run.engine.update(0);

    assertThat(assertThrows(CompletionException.class, () -> missing.getNow(null)))
        .hasCauseThat()
        .isInstanceOf(IOException.class);
    assertThat(run.scenes.loaded()).containsExactly(hub);
  }

  private CompletableFuture<AshleyScene> readOnAnotherThread(String id) throws Exception {
    FutureTask<CompletableFuture<AshleyScene>> reading =
        new FutureTask<>(() -> run.files.loadInBackground(run.file(id), null, Runnable::run));
    new Thread(reading).start();
    return reading.get();
  }

  @Test
  void streamingReusesEntitiesAndLetsGoOfUnloadedScenes() throws IOException {
    WeakReference<AshleyScene> first = new WeakReference<>(run.load("dungeon"));
    Entity gate = rope.door;
    for (int i = 0; i < 200; i++) {
      run.scenes.unload(run.scenes.sceneOf(gate));
      assertThat(rope.door).isNull();
      run.load("dungeon");
      assertThat(rope.door).isSameInstanceAs(gate);
    }

    System.gc();
    assertThat(first.get()).isNull();
  }

  @Test
  void aSceneMayBeBuiltOfEntitiesThatAreInTheEngineAlready() {
    AshleyScene built = new AshleyScene("built");
    Entity player = built.add("Player", new Entity());
    Entity horse = built.spawn("Horse");
    run.engine.addEntity(player);

    run.scenes.load(built, null);

    assertThat(run.engine.getEntities()).containsAtLeast(player, horse);
    assertThat(run.scenes.sceneOf(player)).isSameInstanceAs(built);
  }

  @Test
  void aSceneIsLoadedOnceAndAnEntityIsInOneScene() {
    AshleyScene built = new AshleyScene("built");
    built.add("Thief", hub.get("Rope"));
    assertThat(assertThrows(LinkException.class, () -> run.scenes.load(built, null)))
        .hasMessageThat()
        .contains("Thief of scene \"built\" is in scene \"hub\" too");
    assertThrows(LinkException.class, () -> run.scenes.load(hub, null));

    run.scenes.unload(hub);
    assertThat(hub.isLoaded()).isFalse();
    assertThrows(IllegalStateException.class, () -> run.scenes.load(hub, null));
    assertThrows(IllegalStateException.class, () -> hub.spawn("Late"));
  }

  @Test
  void aRemovedSystemLeavesItsManagerFreeForTheNext() throws IOException {
    run.engine.removeSystem(run.scenes);

    assertThat(run.engine.getEntities().size()).isEqualTo(0);
    assertThat(new Run(new Engine(), folder, run.manager).load("hub").isLoaded()).isTrue();
  }
}
