package dev.scenelink.ashley;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.PooledEngine;
import dev.scenelink.ashley.Components.Door;
import dev.scenelink.ashley.Components.Lever;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.LinkState;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Entities and components that leave for a while, and scenes that take several frames. */
final class AbsenceTest {
  @TempDir Path folder;
  private Run run;
  private AshleyScene hub;
  private Lever lever;

  @BeforeEach
  void saveBothAndLoadTheHub() throws IOException {
    run = new Run(new Engine(), folder);
    hub = run.create("hub");
    AshleyScene dungeon = run.create("dungeon");
    run.spawn(hub, "Lever", Lever.class).door = run.spawn(dungeon, "Gate", Door.class);
    for (int i = 0; i < 100; i++) {
      run.spawn(dungeon, "Hatch", Door.class);
    }
    run.files.save(hub, dungeon);
    start(new Engine());
  }

  private void start(Engine engine) throws IOException {
    run = new Run(engine, folder);
    hub = run.load("hub");
    lever = hub.get("Lever").getComponent(Lever.class);
  }

  @Test
  void aDisabledComponentMayLeaveItsEntityAndIsStillSaved() throws IOException {
    AshleyScene dungeon = run.load("dungeon");
    String saved = run.text("dungeon");
    Entity gate = dungeon.get("Gate");
    Door door = gate.getComponent(Door.class);
    SceneLinkSystem scenes = run.scenes;

    scenes.setEnabled(door, false);
    gate.remove(Door.class);
    assertThat(run.manager.stateOf(lever, "door")).isEqualTo(LinkState.PENDING);
    run.files.save(dungeon);

    gate.add(door);
    scenes.setEnabled(door, true);
    assertThat(lever.door).isSameInstanceAs(door);
    assertThat(run.text("dungeon")).isEqualTo(saved);
    assertThat(run.problems).isEmpty();
  }

  @Test
  void aDisabledComponentIsDestroyedWhenAnotherTakesItsPlace() throws IOException {
    AshleyScene dungeon = run.load("dungeon");
    run.scenes.setEnabled(lever.door, false);

    dungeon.get("Gate").add(new Door());

    assertThat(run.manager.stateOf(lever, "door")).isEqualTo(LinkState.BROKEN);
    run.files.save(dungeon);
    run.files.reload(dungeon);
  }

  @Test
  void anEntityMayBeDisabledAndEnabledWithinOneSystem() throws IOException {
    Entity gate = run.load("dungeon").get("Gate");

    run.duringUpdate(
        () -> {
          run.scenes.setEnabled(gate, false);
          run.engine.removeEntity(gate);
          run.engine.addEntity(gate);
          run.scenes.setEnabled(gate, true);
        });
    assertThat(lever.door).isSameInstanceAs(gate.getComponent(Door.class));

    run.engine.removeEntity(gate);
    assertThat(lever.door).isNull();
  }

  @Test
  void whatAPoolRecyclesIsDestroyedThoughItIsDisabled() throws IOException {
    start(new PooledEngine());
    Entity gate = run.load("dungeon").get("Gate");
    run.scenes.setEnabled(gate, false);

    run.engine.removeEntity(gate);
    hub.spawn("Stranger");

    assertThat(run.manager.stateOf(lever, "door")).isEqualTo(LinkState.BROKEN);
    assertThat(run.warnings).isEmpty();
  }

  @Test
  void anEntityThatComesBackWithoutHavingBeenDisabledIsReported() {
    Entity entity = hub.get("Lever");
    Entity unlinked = hub.spawn("Bird");

    for (Entity each : List.of(entity, unlinked)) {
      run.engine.removeEntity(each);
      run.engine.addEntity(each);
    }

    assertThat(run.warnings).hasSize(1);
    assertThat(run.warnings.get(0)).containsMatch("Lever in scene \"hub\".*come back.*setEnabled");
  }

  @Test
  void soIsAComponent() {
    hub.get("Lever").remove(Lever.class);
    hub.get("Lever").add(lever);

    assertThat(run.warnings).hasSize(1);
    assertThat(run.warnings.get(0)).containsMatch("Lever of Lever in scene.*come back.*setEnabled");
  }

  @Test
  void aRecycledComponentDoesNotInheritTheIdOfItsEarlierLife() throws IOException {
    start(new PooledEngine());
    LinkId earlier = run.scenes.idOf(run.load("dungeon").get("Hatch").getComponent(Door.class));
    start(new PooledEngine());
    Entity hatch = run.load("dungeon").get("Hatch");
    Door old = hatch.getComponent(Door.class);

    hatch.remove(Door.class);
    Door recycled = hatch.addAndReturn(run.engine.createComponent(Door.class));

    assertThat(recycled).isSameInstanceAs(old);
    assertThat(run.scenes.idOf(recycled)).isNotEqualTo(earlier);
  }

  @Test
  void aTargetThatASystemRemovesWhileItsSceneIsLoadingIsNeverLinked() {
    run.manager.setFrameBudget(1, TimeUnit.NANOSECONDS);
    CompletableFuture<AshleyScene> loading =
        run.files.loadInBackground(run.file("dungeon"), null, Runnable::run);
    while (run.engine.getEntities().size() == 1) {
      run.engine.update(0);
    }

    run.engine.removeEntity(run.engine.getEntities().get(1));

    assertThat(run.finish(loading).entities()).hasSize(100);
    assertThat(run.manager.stateOf(lever, "door")).isEqualTo(LinkState.BROKEN);
  }

  @Test
  void anUnloadingSceneSparesWhatWasRecycledOrRescuedMeanwhile() throws IOException {
    start(new PooledEngine());
    AshleyScene dungeon = run.load("dungeon");
    List<Entity> entities = dungeon.entities();
    run.manager.setFrameBudget(1, TimeUnit.NANOSECONDS);
    CompletableFuture<Void> unloading = run.scenes.unloadInBackground(dungeon);
    while (dungeon.isLoaded()) {
      run.engine.update(0);
    }

    run.engine.removeEntity(entities.get(10));
    Entity recycled = hub.spawn("Stranger");
    Entity rescued = hub.add("Rescued", entities.get(11));
    run.finish(unloading);

    assertThat(recycled).isSameInstanceAs(entities.get(10));
    assertThat(run.engine.getEntities()).containsExactly(hub.get("Lever"), recycled, rescued);
  }

  @Test
  void removingTheSystemTakesOutASceneThatIsHalfLoaded() {
    run.manager.setFrameBudget(1, TimeUnit.NANOSECONDS);
    CompletableFuture<AshleyScene> loading =
        run.files.loadInBackground(run.file("dungeon"), null, Runnable::run);
    while (run.engine.getEntities().size() == 1) {
      run.engine.update(0);
    }

    run.engine.removeSystem(run.scenes);

    assertThat(loading.isCancelled()).isTrue();
    assertThat(run.engine.getEntities()).isEmpty();
  }

  @Test
  void aLinkOnAnEntityInPlaceOfItsComponentNamesThatAsTheCause() {
    AshleyScene built = new AshleyScene("built");
    Entity entity = built.spawn("Lever").add(new Lever());
    built.setRecords(List.of(LinkRecord.fromText(entity, hub.records().get(0).toText())));

    run.scenes.load(built, null);
    AshleyScene bare = new AshleyScene("bare");
    bare.setRecords(
        List.of(LinkRecord.fromText(bare.spawn("Bare"), hub.records().get(0).toText())));
    run.scenes.load(bare, null);

    assertThat(run.problems.toString()).contains("an entity holds no links");
    assertThat(run.problems.toString()).contains("Name the part as the holder");
    assertThat(run.problems.toString()).doesNotContain("processor");
  }
}
