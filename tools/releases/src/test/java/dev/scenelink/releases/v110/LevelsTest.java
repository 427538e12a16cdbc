package dev.scenelink.releases.v110;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.releases.v110.LinkingTest.await;
import static org.junit.jupiter.api.Assertions.assertThrows;

import com.badlogic.gdx.assets.AssetManager;
import com.badlogic.gdx.assets.loaders.FileHandleResolver;
import com.badlogic.gdx.files.FileHandle;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.gdx.GdxLevelFiles;
import dev.scenelink.gdx.LevelAsset;
import dev.scenelink.gdx.LevelLoader;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelFiles;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.releases.Frozen;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The README, and the pages on levels, Tiled and LDtk. */
final class LevelsTest {
  static final class Lever {
    @CrossSceneReference Door door;
    @CrossSceneReference List<Door> doors;
    @CrossSceneReference Object whole;
  }

  static final class Door {
    final float x;
    final float y;
    final boolean locked;

    Door(LevelObject object) {
      x = object.x();
      y = object.y();
      locked = object.getBoolean("locked", false);
    }
  }

  static final class Portal {
    @CrossSceneReference Portal targetId;
    @CrossSceneReference Portal portal;
    @CrossSceneReference Portal key;
  }

  @TempDir Path folder;
  private final CrossSceneReferenceManager links = CrossSceneReferenceManager.getInstance();
  private final File assets = Frozen.assets("tiled").toFile();

  @AfterEach
  void reset() {
    links.reset();
  }

  private static Levels spawning(Levels levels) {
    levels.spawn("Lever", object -> new Lever());
    levels.spawn("Door", Door::new);
    return levels;
  }

  private Levels castle() {
    return spawning(Levels.open(new File(assets, "castle.world")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"tiled/castle.world", "tiled", "ldtk/castle.ldtk", "gltf"})
  void aLeverWaitsForItsDoor(String project) {
    Levels levels = spawning(Levels.open(Frozen.assets(project).toFile()));

    Lever lever = levels.load("hub").all(Lever.class).get(0);
    assertThat(lever.door).isNull();
    Level dungeon = levels.load(links.addressOf(lever, "door").scene());

    assertThat(lever.door).isSameInstanceAs(dungeon.get("Gate", Door.class));
    assertThat(lever.door.locked).isTrue();
    assertThat(levels.loaded()).hasSize(2);
  }

  @Test
  void levelsOpenFromTheClassPathAndFromAProject() throws IOException {
    try (URLClassLoader loader = new URLClassLoader(new URL[] {assets.toURI().toURL()}, null)) {
      Level packed =
          spawning(Levels.open(LevelFiles.resources(loader), "castle.world")).load("cave");
      assertThat(packed.height() - packed.all(Door.class).get(0).y).isEqualTo(128f);
    }
    Levels own = new Levels(LevelProject.open(assets), new CrossSceneReferenceManager());
    own.spawnOthers(object -> object.name().equals("Gate") ? object.getBoolean("locked") : null);

    assertThat(own.load("dungeon").all(Boolean.class)).containsExactly(true);
  }

  @Test
  void theGameHearsOfEachObjectThatLeavesPlay() {
    Levels levels = castle();
    List<Object> left = new ArrayList<>();
    levels.onDespawn(left::add);
    Level cave = levels.load("cave");
    Door drawn = cave.all(Door.class).get(0);
    Lever added = new Lever();
    cave.add(added);
    links.link(added, "door", drawn);

    levels.setEnabled(drawn, false);
    assertThat(added.door).isNull();
    levels.setEnabled(drawn, true);
    assertThat(added.door).isSameInstanceAs(drawn);
    left.clear();
    levels.close();

    assertThat(left).containsExactly(drawn, added);
    assertThat(levels.get("cave")).isNull();
  }

  @Test
  void anEditedMapIsReloadedAndABadOneLeavesTheOldStanding() throws IOException {
    Levels levels = spawning(Levels.open(Frozen.copy(assets.toPath(), folder).toFile()));
    Lever lever = levels.load("hub").get("Changed", Lever.class);
    Level old = levels.load("dungeon");
    Path map = folder.resolve("dungeon.tmx");
    Files.writeString(map, Files.readString(map).replace("x=\"8\"", "x=\"9\""));

    levels.reload(old);
    assertThat(lever.door.x).isEqualTo(9f);

    Files.writeString(map, "<map");
    assertThrows(LevelException.class, () -> levels.reload(levels.get("dungeon")));
    assertThat(lever.door.x).isEqualTo(9f);
  }

  @Test
  void levelsStreamByPlaceWithinABudget() {
    Levels levels = castle();
    links.setFrameBudget(2, TimeUnit.MILLISECONDS);
    assertThat(levels.project().levels().get(0).neighbours()).hasSize(1);

    streamAround(levels, 0);
    assertThat(levels.loaded()).containsExactly(levels.get("hub"));
    streamAround(levels, 700);
    assertThat(levels.loaded()).containsExactly(levels.get("dungeon"), levels.get("cave"));
  }

  private void streamAround(Levels levels, float x) {
    for (LevelInfo info : levels.project().levels()) {
      Level level = levels.get(info.id());
      if (level == null && info.distanceTo(x, 0) < 200) {
        await(levels.loadInBackground(info.id(), Runnable::run), links::drain);
      } else if (level != null && info.distanceTo(x, 0) > 300) {
        await(levels.unloadInBackground(level), links::drain);
      }
    }
  }

  @Test
  void anAssetManagerOwnsLevels() {
    FileHandleResolver files = new FileHandle(assets)::child;
    AssetManager manager = new AssetManager(files);
    Levels levels = spawning(Levels.open(new GdxLevelFiles(files), "castle.world"));
    manager.setLoader(LevelAsset.class, new LevelLoader(levels));
    LevelInfo map = levels.project().levels().get(0);

    manager.load(map.name(), LevelAsset.class);
    manager.finishLoading();
    assertThat(map.file()).isEqualTo("hub.tmx");
    assertThat(levels.get("hub").all(Lever.class)).hasSize(10);

    manager.unload(map.name());
    assertThat(levels.loaded()).isEmpty();
    manager.dispose();
  }

  @Test
  void pairsOfPropertiesComeFromTheSettingsFileAndFromCode() {
    Levels levels = Levels.open(Frozen.assets("paired").toFile());
    levels.tiledLink("@name", "portal");
    levels.spawn("Portal", object -> new Portal());

    Level town = levels.load("town");
    Portal arrival = levels.load("shop").get("Entrance", Portal.class);

    assertThat(town.get("Street", Portal.class).targetId).isSameInstanceAs(arrival);
    assertThat(town.get("Street", Portal.class).key).isSameInstanceAs(arrival);
    assertThat(town.get("shop", Portal.class).portal).isSameInstanceAs(arrival);
  }
}
