package dev.scenelink.ashley;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.Family;
import com.badlogic.ashley.core.PooledEngine;
import dev.scenelink.ashley.Components.Door;
import dev.scenelink.ashley.Components.EntityLever;
import dev.scenelink.ashley.Components.Lever;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.runtime.LinkException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Maps that were drawn in Tiled, as scenes of pooled entities. */
final class LevelsTest {
  @TempDir Path folder;
  private Run run;
  private Levels levels;

  @BeforeEach
  void drawTheMaps() throws IOException {
    draw(
        "hub",
        """
        <object id="1" name="Lever" type="Lever">
         <properties><property name="door" value="dungeon.tmx#Gate"/></properties>
        </object>
        <object id="2" name="Rope" type="Rope">
         <properties><property name="door" type="object" value="3"/></properties>
        </object>
        <object id="3" name="Porch" type="Door"/>
        """);
    drawDungeon("");
    start();
  }

  private void start() {
    run = new Run(new PooledEngine(), folder);
    Engine engine = run.engine;
    SceneLinkSystem scenes = run.scenes;
    File maps = folder.toFile();

    levels = AshleyLevels.of(scenes, LevelProject.open(maps));
    levels.spawn("Lever", object -> engine.createEntity().add(new Lever()));
    levels.spawn(
        "Door",
        object -> {
          Door door = engine.createComponent(Door.class);
          door.open = object.getBoolean("open", false);
          return engine.createEntity().add(door);
        });

    levels.spawn("Rope", object -> engine.createEntity().add(new EntityLever()));
  }

  @Test
  void aComponentsFieldGetsThePartOfTheEntityThatTheDesignerChose() {
    Lever lever = levels.load("hub").get("Lever", Lever.class);
    assertThat(run.manager.missingScenes()).containsExactly("dungeon.tmx");

    Level dungeon = levels.load("dungeon");
    assertThat(lever.door).isSameInstanceAs(sceneOf(dungeon).get("Gate").getComponent(Door.class));
    assertThat(lever.door.open).isTrue();
    assertThat(run.engine.getEntities()).hasSize(4);

    levels.unload(dungeon);
    assertThat(lever.door).isNull();
    assertThat(run.engine.getEntities()).hasSize(3);
    assertThat(run.problems).isEmpty();
  }

  @Test
  void entityListenersFindTheLinksWithinALevelSet() {
    List<Entity> seen = new ArrayList<>();
    run.onAdded(
        Family.all(EntityLever.class).get(),
        entity -> seen.add(entity.getComponent(EntityLever.class).door));

    Level hub = levels.load("hub");

    assertThat(seen).containsExactly(hub.get("Porch", Entity.class));
  }

  @Test
  void aLevelLoadsAndUnloadsWithinTheBudget() throws IOException {
    StringBuilder doors = new StringBuilder();
    for (int id = 2; id <= 500; id++) {
      doors.append("<object id=\"").append(id).append("\" type=\"Door\"/>");
    }
    drawDungeon(doors.toString());
    start();
    Lever lever = levels.load("hub").get("Lever", Lever.class);
    run.manager.setFrameBudget(1, TimeUnit.NANOSECONDS);

    CompletableFuture<Level> dungeon = levels.loadInBackground("dungeon", Runnable::run);
    while (!dungeon.isDone()) {
      assertThat(lever.door).isNull();
      int before = run.engine.getEntities().size();
      run.engine.update(0);
      assertThat(run.engine.getEntities().size() - before).isLessThan(50);
    }
    assertThat(lever.door).isNotNull();
    assertThat(run.engine.getEntities()).hasSize(503);

    CompletableFuture<Void> gone = levels.unloadInBackground(dungeon.join());
    run.engine.update(0);
    assertThat(run.engine.getEntities().size()).isGreaterThan(400);
    run.finish(gone);
    assertThat(run.engine.getEntities()).hasSize(3);
  }

  @Test
  void aSavedMapReloadsAndABadOneLeavesTheOldLevel() throws IOException {
    Lever lever = levels.load("hub").get("Lever", Lever.class);
    Level old = levels.load("dungeon");
    drawDungeon("<object id=\"2\" type=\"Door\"/>");

    Level fresh = levels.reload(old);
    assertThat(lever.door).isSameInstanceAs(fresh.get("Gate", Door.class));
    assertThat(run.engine.getEntities()).hasSize(5);

    drawDungeon("<object");
    assertThrows(LevelException.class, () -> levels.reload(fresh));
    assertThat(lever.door).isSameInstanceAs(fresh.get("Gate", Door.class));
    assertThat(run.engine.getEntities()).hasSize(5);
  }

  @Test
  void theProgressKeepsWhatTheEnginesOwnCallsHaveDone() {
    AshleyScene hub = sceneOf(levels.load("hub"));
    hub.add("Gate", sceneOf(levels.load("dungeon")).get("Gate"));
    run.duringUpdate(() -> run.engine.removeEntity(hub.get("Rope")));
    hub.get("Porch").remove(Door.class);
    sceneOf(levels.load("dungeon")).add("Porch", hub.get("Porch"));
    String progress = run.manager.saveProgress();

    start();
    run.manager.loadProgress(progress);
    AshleyScene again = sceneOf(levels.load("hub"));

    assertThat(again.entities().stream().map(again::nameOf)).containsExactly("Lever", "Gate");
    assertThat(again.get("Lever").getComponent(Lever.class).door)
        .isSameInstanceAs(again.get("Gate").getComponent(Door.class));
    assertThat(sceneOf(levels.load("dungeon")).get("Porch").getComponent(Door.class)).isNotNull();
    assertThat(run.engine.getEntities()).hasSize(3);
    assertThat(run.problems).isEmpty();
  }

  @Test
  void aLevelIsNeverWritten() throws IOException {
    AshleyScene hub = sceneOf(levels.load("hub"));
    String map = Files.readString(folder.resolve("hub.tmx"));
    hub.setFile(run.file("hub").sibling("hub.tmx"));

    assertThrows(LinkException.class, () -> run.files.save(hub));
    assertThrows(LinkException.class, () -> run.files.reload(hub));

    assertThat(Files.readString(folder.resolve("hub.tmx"))).isEqualTo(map);
  }

  @Test
  void aLevelWhoseSceneTheSystemUnloadedMayBeLoadedAgain() {
    Level hub = levels.load("hub");

    run.scenes.unload(sceneOf(hub));

    assertThat(hub.isLoaded()).isFalse();
    assertThat(levels.load("hub").isLoaded()).isTrue();
    assertThat(run.engine.getEntities()).hasSize(3);
  }

  private static AshleyScene sceneOf(Level level) {
    return level.scene(AshleyScene.class);
  }

  private void drawDungeon(String more) throws IOException {
    draw(
        "dungeon",
        """
        <object id="1" name="Gate" type="Door">
         <properties><property name="open" type="bool" value="true"/></properties>
        </object>
        """
            + more);
  }

  private void draw(String name, String objects) throws IOException {
    Files.writeString(
        folder.resolve(name + ".tmx"),
        "<map version=\"1.10\" orientation=\"orthogonal\" width=\"4\" height=\"4\" tilewidth=\"16\" tileheight=\"16\"><objectgroup id=\"1\" name=\"Things\">\n"
            + objects
            + "</objectgroup></map>");
  }
}
