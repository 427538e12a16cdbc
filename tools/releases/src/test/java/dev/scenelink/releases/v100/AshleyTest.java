package dev.scenelink.releases.v100;

import static com.google.common.truth.Truth.assertThat;

import com.badlogic.ashley.core.Component;
import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import com.badlogic.gdx.files.FileHandle;
import dev.scenelink.ashley.AshleyScene;
import dev.scenelink.ashley.SceneFiles;
import dev.scenelink.ashley.SceneLinkSystem;
import dev.scenelink.releases.v100.AshleyGame.Door;
import dev.scenelink.releases.v100.AshleyGame.Lever;
import dev.scenelink.runtime.SceneInstance;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page on Ashley. {@link StoredTest} reads a format of the game's own. */
final class AshleyTest {
  static final class Sprite implements Component {}

  @TempDir Path folder;
  private AshleyGame game;
  private AshleyScene hub;
  private AshleyScene dungeon;
  private Lever lever;

  @BeforeEach
  void save() throws IOException {
    game = new AshleyGame(folder);
    hub = game.create("hub");
    dungeon = game.create("dungeon");
    Door door = dungeon.spawn("Gate").addAndReturn(new Door());
    door.position.set(4, 0);
    lever = hub.spawn("Lever").addAndReturn(new Lever());
    lever.door = door;
    game.files.save(hub, dungeon);
  }

  @Test
  void aLaterRunOnTheSharedManagerLinksAndDropsItsEngine() throws IOException {
    Engine engine = new Engine();
    SceneLinkSystem scenes = new SceneLinkSystem();
    engine.addSystem(scenes);
    SceneFiles files = new SceneFiles(scenes);

    lever = files.load(game.file("hub")).get("Lever").getComponent(Lever.class);
    engine.update(1);
    assertThat(lever.door).isNull();
    files.load(game.file("dungeon"));
    engine.update(1);
    assertThat(lever.door.position.x).isEqualTo(4f);

    engine.removeSystem(scenes);
    assertThat(lever.door).isNull();
  }

  @Test
  void anEntityJoinsASceneAndACopyGetsItsLinks() throws IOException {
    game.scenes.unload(dungeon);
    Entity copy = game.engine.createEntity().add(new Lever());
    game.engine.addEntity(copy);
    hub.add("Copy", copy);
    game.scenes.copyLinks(hub.get("Lever"), copy);

    dungeon = game.load("dungeon");

    assertThat(game.scenes.sceneOf(copy)).isSameInstanceAs(hub);
    assertThat(game.leverOf(copy).door).isSameInstanceAs(game.doorOf(dungeon.get("Gate")));
  }

  @Test
  void aLinkIsClearedBeforeThePoolReusesItsTarget() {
    game.links.link(lever, "whole", dungeon.get("Gate"));

    dungeon.get("Gate").remove(Door.class);
    assertThat(lever.door).isNull();
    game.engine.removeEntity(dungeon.get("Gate"));
    assertThat(lever.whole).isNull();
  }

  @Test
  void anInstanceHasItsOwnLinks() throws IOException {
    SceneInstance red = new SceneInstance(List.of("hub", "dungeon"));
    AshleyScene redHub = game.files.load(game.file("hub"), red);
    AshleyScene redDungeon = game.files.load(game.file("dungeon"), red);

    assertThat(game.leverOf(redHub.get("Lever")).door)
        .isSameInstanceAs(game.doorOf(redDungeon.get("Gate")));
  }

  @Test
  void aSceneLoadsInALaterUpdate() {
    game.scenes.unload(dungeon);
    var unused = game.files.loadInBackground(game.file("dungeon"), null, Runnable::run);
    assertThat(lever.door).isNull();

    game.engine.update(1);

    assertThat(lever.door.position.x).isEqualTo(4f);
  }

  @Test
  void aSceneIsSavedElsewhereWithoutItsSprites() throws IOException {
    FileHandle elsewhere = game.file("elsewhere");
    dungeon.get("Gate").add(new Sprite());
    game.scenes.exclude(Sprite.class);
    dungeon.setFile(elsewhere);
    game.files.save(dungeon);
    game.scenes.unload(dungeon);

    assertThat(game.files.load(elsewhere).get("Gate").getComponent(Sprite.class)).isNull();
    assertThat(lever.door).isNotNull();
  }

  @Test
  void aWriterOfTheGamesOwnMeetsEmptyLinkFields() throws IOException {
    List<Object> met = new ArrayList<>();

    game.scenes.save(List.of(hub), (scene, guard) -> met.add(lever.door));

    assertThat(met).containsExactly((Object) null);
    assertThat(lever.door).isNotNull();
    assertThat(hub.records()).hasSize(1);
  }
}
