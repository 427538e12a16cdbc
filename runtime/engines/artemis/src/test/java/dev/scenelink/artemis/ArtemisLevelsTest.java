package dev.scenelink.artemis;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.artemis.Aspect;
import com.artemis.Entity;
import com.artemis.World;
import dev.scenelink.artemis.Components.Door;
import dev.scenelink.artemis.Components.Hatch;
import dev.scenelink.artemis.Components.IntLever;
import dev.scenelink.artemis.Components.PartLever;
import dev.scenelink.artemis.Components.Stunned;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;
import dev.scenelink.levels.model.LevelException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tiled maps in a real world. */
final class ArtemisLevelsTest {
  private static final String GATE = "<object id='7' type='Door' name='Gate' width='3'/>";

  @TempDir Path folder;
  private Run run;
  private Levels levels;

  @BeforeEach
  void draw() throws IOException {
    map("hub", lever(1, "Lever", "dungeon.tmx#Gate"));
    map("dungeon", GATE);
    start();
  }

  @AfterEach
  void noProblemWentUnnoticed() {
    assertThat(run.problems).isEmpty();
  }

  @Test
  void oneReferenceFillsAnIntFieldWithTheEntityAndAnotherWithItsComponent() {
    Level hub = levels.load("hub");
    assertThat(hub.get("Lever", IntLever.class).door).isEqualTo(-1);

    Level dungeon = levels.load("dungeon");

    Entity gate = dungeon.get("Gate", Entity.class);
    assertThat(hub.get("Lever", IntLever.class).door).isEqualTo(gate.getId());
    assertThat(hub.get("Lever", PartLever.class).door)
        .isSameInstanceAs(gate.getComponent(Door.class));
    assertThat(run.scenes.sceneOf(gate.getId()))
        .isSameInstanceAs(dungeon.scene(ArtemisScene.class));
    levels.unload(dungeon);
    assertThat(hub.get("Lever", PartLever.class).door).isNull();
    assertThat(run.count(Aspect.all())).isEqualTo(1);
  }

  @Test
  void aReloadSwapsTheEntities() throws IOException {
    PartLever lever = levels.load("hub").get("Lever", PartLever.class);
    Level dungeon = levels.load("dungeon");
    map("dungeon", GATE.replace("'7'", "'8'").replace("'3'", "'5'"));

    levels.reload(dungeon);

    assertThat(((Door) lever.door).width).isEqualTo(5);
    assertThat(run.count(Aspect.all())).isEqualTo(2);
  }

  @Test
  void theProgressKeepsDeathsMovesAndLinksButNotTheLossOfAComponent() throws IOException {
    map(
        "dungeon",
        GATE
            + "<object id='8' type='Door' name='Rotten'/><object id='9' type='Door' name='Spare'/>");
    Level hub = levels.load("hub");
    Level dungeon = levels.load("dungeon");
    run.manager.link(hub.get("Lever", PartLever.class), "door", dungeon.get("Spare", Door.class));
    hub.scene(ArtemisScene.class).add(dungeon.get("Gate", Entity.class).getId());
    dungeon.get("Rotten", Entity.class).deleteFromWorld();
    hub.get("Lever", Entity.class).edit().remove(Hatch.class).remove(Stunned.class);
    run.world.process();
    String progress = run.manager.saveProgress();
    start();
    run.manager.loadProgress(progress);

    hub = levels.load("hub");
    dungeon = levels.load("dungeon");

    assertThat(run.scenes.sceneOf(hub.get("Lever", IntLever.class).door))
        .isSameInstanceAs(hub.scene(ArtemisScene.class));
    assertThat(dungeon.all(Door.class)).containsExactly(hub.get("Lever", PartLever.class).door);
    assertThat(hub.all(Hatch.class)).hasSize(1);
    assertThat(hub.all(Stunned.class)).hasSize(1);
    assertThat(run.count(Aspect.all())).isEqualTo(3);
  }

  @Test
  void anEntityThatDiesWhileItsLevelIsArrivingGivesItsIdToNoLink() throws IOException {
    StringBuilder objects = new StringBuilder(GATE);
    for (int id = 10; id < 300; id++) {
      objects.append("<object id='" + id + "' type='Door'/>");
    }
    map("dungeon", objects.toString());
    IntLever lever = levels.load("hub").get("Lever", IntLever.class);
    run.manager.setFrameBudget(1, TimeUnit.MICROSECONDS);
    CompletableFuture<Level> dungeon = levels.loadInBackground("dungeon", Runnable::run);
    while (run.count(Aspect.all()) < 2) {
      assertThat(dungeon.isDone()).isFalse();
    }
    run.world.delete(1);
    run.world.process();
    for (int frame = 0; !dungeon.isDone() && frame < 5000; frame++) {
      run.world.process();
    }

    assertThat(dungeon.getNow(null).all(Door.class)).hasSize(290);
    assertThat(lever.door).isEqualTo(-1);
    assertThat(run.problems).hasSize(2);
    run.problems.clear();
  }

  @Test
  void aSpawnerThatReturnsNoEntityLeavesNothingOfTheLevel() throws IOException {
    map("dungeon", GATE + "<object id='8' type='Rat'/>");
    levels.spawn("Rat", object -> "a rat");

    assertThat(assertThrows(LevelException.class, () -> levels.load("dungeon")))
        .hasMessageThat()
        .containsMatch("Rat.*Return a new entity");
    assertThat(run.count(Aspect.all())).isEqualTo(0);
  }

  @Test
  void aLevelIsNotSavedOverItsFile() {
    ArtemisScene hub = levels.load("hub").scene(ArtemisScene.class);

    assertThat(assertThrows(IOException.class, () -> run.scenes.save(hub)))
        .hasMessageThat()
        .contains("only its editor writes");
  }

  @Test
  void aSavedSceneLinksIntoALevel() throws IOException {
    ArtemisScene camp = run.create("camp");
    run.spawn(camp, "Lever", PartLever.class).door = levels.load("dungeon").get("Gate", Door.class);
    assertThat(run.scenes.save(camp)).isEmpty();
    start();

    PartLever lever = run.get(run.load("camp"), "Lever", PartLever.class);

    assertThat(levels.load("dungeon").all(Door.class)).containsExactly(lever.door);
  }

  @Test
  void disposingTheWorldCancelsALoad() {
    CompletableFuture<Level> dungeon = levels.loadInBackground("dungeon", Runnable::run);

    run.world.dispose();

    assertThat(dungeon.isCancelled()).isTrue();
  }

  private void start() {
    run = new Run(folder);
    World world = run.world;
    SceneLinkSystem scenes = run.scenes;
    File maps = folder.toFile();
    levels = ArtemisLevels.of(scenes, LevelProject.open(maps));
    levels.spawn(
        "Door",
        object -> {
          int door = world.create();
          world.edit(door).create(Door.class).width = (int) object.width();
          return door;
        });
    levels.spawn(
        "Lever",
        object ->
            world
                .createEntity()
                .edit()
                .add(new IntLever())
                .add(new PartLever())
                .add(new Hatch())
                .add(new Stunned())
                .getEntity());
  }

  private static String lever(int id, String name, String door) {
    return "<object id='%d' type='Lever' name='%s'><properties><property name='door' value='%s'/></properties></object>"
        .formatted(id, name, door);
  }

  private void map(String name, String objects) throws IOException {
    Files.writeString(
        folder.resolve(name + ".tmx"),
        "<map width='1' height='1' tilewidth='1' tileheight='1'><objectgroup>"
            + objects
            + "</objectgroup></map>");
  }
}
