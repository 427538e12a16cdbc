package dev.scenelink.ashley;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.core.PooledEngine;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.LevelProperty;
import dev.scenelink.annotations.Saved;
import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.ashley.Components.Door;
import dev.scenelink.ashley.Components.EntityLever;
import dev.scenelink.ashley.Components.Lever;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.runtime.Link;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the progress keeps of entities, and how they enter the engine, in and between updates. */
final class WorldTest {
  @SceneComponent("idle")
  static final class Idle implements Component {
    @Saved int yawns;
    @LevelProperty int post;
  }

  static final class Chasing implements Component {}

  @SceneComponent("whistle")
  static final class Whistle implements Component {
    @CrossSceneReference Link<Idle> guard;
  }

  @TempDir Path folder;
  private Run run;
  private Levels levels;

  @BeforeEach
  void drawTheMaps() throws IOException {
    draw(
        "hub",
        """
        <object id="1" name="Whistle" type="Whistle">
         <properties><property name="guard" value="yard.tmx#Guard"/></properties>
        </object>
        """);
    draw(
        "yard",
        "<object id='1' name='Guard' type='Guard'/><object id='2' name='Gate' type='Door'/>");
    start(new PooledEngine());
  }

  private void start(Engine engine) {
    run = new Run(engine, folder);
    levels = AshleyLevels.of(run.scenes, LevelProject.open(folder.toFile()));
    levels.spawn("Whistle", object -> new Whistle());
    levels.spawn("Guard", object -> engine.createEntity().add(new Idle()));
    levels.spawn("Door", object -> engine.createEntity().add(engine.createComponent(Door.class)));
  }

  private void restart(Engine engine) {
    String progress = run.manager.saveProgress();
    assertThat(run.warnings).isEmpty();
    start(engine);
    run.manager.loadProgress(progress);
  }

  @Test
  void aGuardThatSwapsComponentsComesBackAsItsSpawnerMakesIt() {
    Whistle whistle = levels.load("hub").get("Whistle", Whistle.class);
    Entity guard = guard();
    guard.remove(Idle.class);
    guard.add(new Chasing());
    assertThat(whistle.guard.get()).isNull();
    guard.remove(Chasing.class);
    Idle again = guard.addAndReturn(new Idle());
    assertThat(whistle.guard.get()).isSameInstanceAs(again);
    again.yawns = 3;

    restart(new PooledEngine());
    assertThat(guard().remove(Idle.class).yawns).isEqualTo(3);
    levels.unload(levels.load("yard"));

    assertThat(guard().getComponent(Idle.class)).isNotNull();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anAssignedLinkOutlivesItsTargetsUnloading(boolean inUpdate) throws Throwable {
    Lever lever = run.spawn(run.scenes.create("player"), "Lever", Lever.class);
    Level yard = levels.load("yard");

    play(
        inUpdate,
        () -> {
          lever.door = yard.get("Gate", Door.class);
          levels.unload(yard);
        });

    assertThat(lever.door).isNull();
    assertThat(levels.load("yard").get("Gate", Door.class)).isSameInstanceAs(lever.door);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anAssignedTargetThatAPoolRecyclesIsNotTakenForItsHeir(boolean inUpdate) throws Throwable {
    AshleyScene player = run.scenes.create("player");
    Lever lever = run.spawn(player, "Lever", Lever.class);
    EntityLever rope = run.spawn(player, "Rope", EntityLever.class);
    Entity guard = guard();
    Entity gate = levels.load("yard").get("Gate", Entity.class);
    Door door = gate.getComponent(Door.class);
    lever.door = door;
    rope.door = guard;

    play(
        inUpdate,
        () -> {
          run.engine.removeEntity(guard);
          gate.remove(Door.class);
          assertThat(run.spawn(player, "Heir", Door.class)).isSameInstanceAs(door);
        });
    player.spawn("Cow");

    assertThat(player.entities()).contains(guard);
    assertThat(lever.door).isNull();
    assertThat(rope.door).isNull();
  }

  @Test
  void anEntityThatIsRemovedInTheUpdateOfAnUnloadStaysGone() {
    Entity guard = guard();

    run.duringUpdate(
        () -> {
          run.engine.removeEntity(guard);
          levels.unload(levels.load("yard"));
        });

    assertThat(namesIn(levels.load("yard"))).containsExactly("Gate");
  }

  @Test
  void anEntityThatIsRemovedInTheUpdateOfASaveStaysGone() {
    Entity guard = guard();
    Run first = run;

    first.duringUpdate(
        () -> {
          first.engine.removeEntity(guard);
          restart(new Engine());
        });

    assertThat(namesIn(levels.load("yard"))).containsExactly("Gate");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aSpawnerMayAddItsEntityItself(boolean inUpdate) throws Throwable {
    spawnGuardsIntoTheEngine();
    List<Entity> added = new ArrayList<>();
    run.onAdded(Family.all().get(), added::add);

    play(
        inUpdate,
        () -> {
          levels.load("hub");
          levels.load("yard").spawn("Guard", 1, 2, Entity.class);
        });

    assertThat(added).hasSize(4);
    assertThat(run.engine.getEntities()).containsExactlyElementsIn(added);
    play(inUpdate, () -> levels.unload(levels.load("yard")));
    assertThat(run.engine.getEntities()).hasSize(1);
  }

  @Test
  void suchASpawnerServesALoadWithinTheBudget() {
    spawnGuardsIntoTheEngine();
    run.manager.setFrameBudget(1, TimeUnit.NANOSECONDS);

    Level yard = run.finish(levels.loadInBackground("yard", Runnable::run));

    assertThat(run.engine.getEntities())
        .containsExactlyElementsIn(yard.scene(AshleyScene.class).entities());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aRefusedLevelTakesBackWhatItsSpawnersAdded(boolean inUpdate) throws Throwable {
    draw(
        "yard",
        "<object id='1' type='Guard'/><object id='2' type='Guard'>"
            + "<properties><property name='post' value='north'/></properties></object>");
    spawnGuardsIntoTheEngine();

    play(inUpdate, () -> assertThrows(LevelException.class, () -> levels.load("yard")));

    assertThat(run.engine.getEntities()).isEmpty();
  }

  @Test
  void anEntityMayBeRemovedInTheUpdateThatLoadsIt() {
    run.duringUpdate(() -> run.engine.removeEntity(guard()));

    assertThat(namesIn(levels.load("yard"))).containsExactly("Gate");
    assertThat(run.engine.getEntities()).hasSize(1);
  }

  @Test
  void theGameMayGiveALevelAnEntityThatIsInTheEngineOrOneThatIsNot() {
    Entity inside = new Entity();
    run.engine.addEntity(inside);
    Level hub = levels.load("hub");

    hub.add(inside);
    Entity outside = hub.add(new Entity());

    assertThat(run.engine.getEntities())
        .containsExactly(hub.get("Whistle", Entity.class), inside, outside);
  }

  @Test
  void entitiesMayShareAComponent() {
    Chasing shared = new Chasing();
    levels.spawn("Guard", object -> new Entity().add(shared));
    levels.spawn("Door", object -> new Entity().add(shared));

    assertThat(namesIn(levels.load("yard"))).containsExactly("Guard", "Gate");
  }

  @Test
  void aVisitedEntityNeverEntersTheEngineAndItsComponentsGoBackToTheirPools() {
    Door[] made = {null};
    levels.spawn(
        "Guard",
        object -> {
          made[0] = run.engine.createComponent(Door.class);
          return run.engine.createEntity().add(new Idle()).add(made[0]);
        });
    Whistle whistle = levels.load("hub").get("Whistle", Whistle.class);
    List<Entity> added = new ArrayList<>();
    run.onAdded(Family.all().get(), added::add);

    run.duringUpdate(() -> whistle.guard.visit(idle -> idle.yawns = 1));

    assertThat(added).isEmpty();
    assertThat(run.engine.createComponent(Door.class)).isSameInstanceAs(made[0]);
    assertThat(guard().getComponent(Idle.class).yawns).isEqualTo(1);
  }

  @Test
  void anEntityOfASceneFileCanBeVisited() throws IOException {
    AshleyScene tower = run.create("tower");
    AshleyScene cell = run.create("cell");
    Whistle whistle = tower.spawn("Whistle").addAndReturn(new Whistle());
    whistle.guard.set(cell.spawn("Guard").addAndReturn(new Idle()));
    run.files.save(tower, cell);
    start(new PooledEngine());

    run.load("tower")
        .get("Whistle")
        .getComponent(Whistle.class)
        .guard
        .visit(idle -> idle.yawns = 2);

    assertThat(run.engine.getEntities()).hasSize(1);
    restart(new Engine());
    assertThat(run.load("cell").get("Guard").getComponent(Idle.class).yawns).isEqualTo(2);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aDisabledEntityComesBackInTheEngineOrOutOfItAsItWas(boolean inUpdate) throws Throwable {
    start(new Engine());
    Entity guard = guard();
    run.scenes.setEnabled(levels.load("yard").get("Gate", Entity.class), false);
    run.scenes.setEnabled(guard, false);
    run.engine.removeEntity(guard);

    restart(new Engine());
    spawnGuardsIntoTheEngine();
    play(inUpdate, () -> levels.load("yard"));
    assertThat(run.engine.getEntities())
        .containsExactly(levels.load("yard").get("Gate", Entity.class));

    restart(new Engine());
    Whistle whistle = levels.load("hub").get("Whistle", Whistle.class);
    play(inUpdate, () -> levels.load("yard"));
    assertThat(run.engine.getEntities()).doesNotContain(guard());
    assertThat(whistle.guard.get()).isNull();
    run.engine.addEntity(guard());
    run.scenes.setEnabled(guard(), true);
    assertThat(whistle.guard.get()).isNotNull();

    restart(new Engine());
    Entity back = guard();
    assertThat(run.engine.getEntities()).contains(back);
  }

  @Test
  void theCallsOfLevelsReachTheEngine() {
    List<Object> gone = new ArrayList<>();
    levels.onDespawn(gone::add);
    Level hub = levels.load("hub");
    Level yard = levels.load("yard");
    Entity guard = guard();
    Entity gate = yard.get("Gate", Entity.class);

    levels.move(guard, hub);
    levels.destroy(guard.getComponent(Idle.class));
    levels.destroy(gate);

    assertThat(run.scenes.sceneOf(guard)).isSameInstanceAs(hub.scene(AshleyScene.class));
    assertThat(guard.getComponents()).isEmpty();
    assertThat(run.engine.getEntities()).containsExactly(hub.get("Whistle", Entity.class), guard);
    assertThat(gone).contains(gate);
  }

  @Test
  void anEntityThatWasCarriedIntoASceneWithNoFileIsThereAgain() {
    run.scenes.create("player").add("Guard", guard());

    restart(new PooledEngine());

    assertThat(run.engine.getEntities()).containsExactly(run.scenes.create("player").get("Guard"));
    assertThat(namesIn(levels.load("yard"))).containsExactly("Gate");
  }

  /** As KTX's {@code engine.entity {}} does. */
  private void spawnGuardsIntoTheEngine() {
    levels.spawn(
        "Guard",
        object -> {
          Entity entity = run.engine.createEntity().add(new Idle());
          run.engine.addEntity(entity);
          return entity;
        });
  }

  private void play(boolean inUpdate, Executable code) throws Throwable {
    if (inUpdate) {
      run.duringUpdate(code);
    } else {
      code.execute();
    }
  }

  private Entity guard() {
    return levels.load("yard").get("Guard", Entity.class);
  }

  private static List<String> namesIn(Level level) {
    AshleyScene scene = level.scene(AshleyScene.class);
    return scene.entities().stream().map(scene::nameOf).toList();
  }

  private void draw(String name, String objects) throws IOException {
    Files.writeString(
        folder.resolve(name + ".tmx"),
        "<map version='1.10' orientation='orthogonal' width='4' height='4' tilewidth='16' tileheight='16'>"
            + "<objectgroup id='1' name='Things'>"
            + objects
            + "</objectgroup></map>");
  }
}
