package dev.scenelink.levels;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.levels.Assets.object;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The examples that the README and the manual quote. */
@SuppressWarnings("FutureReturnValueIgnored") // The examples ask again in every frame.
final class ManualTest {
  record Door(float x, float y, boolean locked) {}

  static class Lever {
    @CrossSceneReference Door door;
  }

  static class Portal {
    @CrossSceneReference Portal targetId;
  }

  private final CrossSceneReferenceManager links = CrossSceneReferenceManager.getInstance();
  @TempDir File assets;

  @BeforeEach
  void drawTheLevels() throws IOException {
    Assets drawn =
        new Assets()
            .put("castle.ldtk", Castle.LDTK)
            .map(
                "hub.tmx",
                object(1, "Lever", "", "door", "dungeon.tmx#27")
                    + object(2, "Portal", "", "TargetMap", "dungeon", "TargetId", "3"))
            .map(
                "dungeon.tmx",
                object(27, "Door", "Gate", "locked", "true") + object(3, "Portal", ""))
            .put(
                "castle.world",
                "{\"maps\": [{\"fileName\": \"hub.tmx\"}, {\"fileName\": \"dungeon.tmx\"}]}");
    for (String name : drawn.files.keySet()) {
      Files.write(assets.toPath().resolve(name), drawn.files.get(name));
    }
  }

  @AfterEach
  void forgetTheGame() {
    links.reset();
  }

  @Test
  void ldtk() {
    Levels levels = Levels.open(new File(assets, "castle.ldtk"));
    levels.spawn("Lever", object -> new Lever());
    levels.spawn("Door", object -> new Door(object.x(), object.y(), object.getBoolean("locked")));

    Level hub = levels.load("Hub"); // lever.door waits
    Lever lever = hub.all(Lever.class).get(0);
    levels.load(links.addressOf(lever, "door").scene()); // lever.door is the door

    assertThat(lever.door).isEqualTo(new Door(48, 64, true));
    levels.unload(hub);
    assertThat(lever.door).isNull();
  }

  @Test
  void tiled() {
    Levels levels = Levels.open(new File(assets, "castle.world"));
    levels.spawn("Lever", object -> new Lever());
    levels.spawn("Door", object -> new Door(object.x(), object.y(), object.getBoolean("locked")));

    Lever lever = levels.load("hub").all(Lever.class).get(0); // lever.door waits
    levels.load("dungeon"); // lever.door is the door

    assertThat(lever.door.locked()).isTrue();
  }

  @Test
  void yUpwardsInAMapOfNoWorld() {
    Levels levels = Levels.open(new File(assets, "dungeon.tmx"));
    levels.spawn(
        "Door", object -> new Door(object.x(), object.level().height() - object.y(), false));

    assertThat(levels.load("dungeon").all(Door.class).get(0).y()).isEqualTo(80f);
  }

  @Test
  void pairedProperties() {
    Levels levels = Levels.open(assets);
    levels.tiledLink("TargetMap", "TargetId");
    levels.spawn("Portal", object -> new Portal());

    Portal portal = levels.load("hub").all(Portal.class).get(0);

    assertThat(levels.load("dungeon").all(Portal.class)).containsExactly(portal.targetId);
  }

  @Test
  void streaming() {
    Levels levels = Levels.open(new File(assets, "castle.ldtk"));
    links.setFrameBudget(2, TimeUnit.MILLISECONDS);

    playAt(levels, -250, 0);
    assertThat(levels.loaded().stream().map(Level::name)).containsExactly("Hub");
    playAt(levels, 500, 0);
    assertThat(levels.loaded().stream().map(Level::name)).containsExactly("Dungeon");
  }

  private void playAt(Levels levels, float x, float y) {
    Executor executor = Runnable::run;
    do {
      for (LevelInfo info : levels.project().levels()) {
        Level level = levels.get(info.id());
        if (level == null && info.distanceTo(x, y) < 200) {
          levels.loadInBackground(info.id(), executor);
        } else if (level != null && info.distanceTo(x, y) > 300) {
          levels.unloadInBackground(level);
        }
      }
      links.drain();
    } while (!links.isDrained());
  }
}
