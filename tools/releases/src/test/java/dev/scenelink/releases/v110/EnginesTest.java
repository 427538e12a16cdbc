package dev.scenelink.releases.v110;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.releases.v110.LinkingTest.await;

import com.badlogic.ashley.core.Engine;
import com.badlogic.ashley.core.Entity;
import dev.scenelink.artemis.ArtemisScene;
import dev.scenelink.ashley.AshleyLevels;
import dev.scenelink.ashley.AshleyScene;
import dev.scenelink.ashley.SceneLinkSystem;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;
import dev.scenelink.releases.Frozen;
import dev.scenelink.releases.v100.ArtemisGame;
import dev.scenelink.releases.v100.AshleyGame;
import dev.scenelink.releases.v100.Castle;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The pages on Ashley and artemis-odb. {@link StoredProgressTest} plays their levels. */
final class EnginesTest {
  @TempDir Path folder;

  @Test
  void ashleyReloadsAndUnloadsWithinABudget() throws IOException {
    AshleyGame game = new AshleyGame(folder);
    Castle<AshleyScene> castle = Castle.draw(game);
    game.links.setFrameBudget(2, TimeUnit.MILLISECONDS);

    AshleyScene dungeon = game.files.reload(castle.dungeon());
    assertThat(castle.lever("Changed").door()).isSameInstanceAs(game.doorOf(dungeon.get("Gate")));

    await(game.scenes.unloadInBackground(dungeon), () -> game.engine.update(1));
    assertThat(castle.lever("Changed").door()).isNull();
  }

  @Test
  void ashleyTakesAnEntityOfALevelOutForAWhile() {
    Engine engine = new Engine();
    SceneLinkSystem scenes = new SceneLinkSystem(new CrossSceneReferenceManager());
    engine.addSystem(scenes);
    Levels levels = AshleyLevels.of(scenes, LevelProject.open(Frozen.assets("tiled").toFile()));
    levels.spawn("Lever", object -> engine.createEntity().add(new AshleyGame.Lever()));
    levels.spawn(
        "Door", object -> engine.createEntity().add(engine.createComponent(AshleyGame.Door.class)));
    AshleyGame.Lever lever = levels.load("hub").get("Changed", AshleyGame.Lever.class);
    Entity gate = levels.load("dungeon").scene(AshleyScene.class).get("Gate");

    scenes.setEnabled(gate, false);
    engine.removeEntity(gate);
    assertThat(lever.door).isNull();

    engine.addEntity(gate);
    scenes.setEnabled(gate, true);
    assertThat(lever.door).isSameInstanceAs(gate.getComponent(AshleyGame.Door.class));
  }

  @Test
  void artemisReloadsAndStreamsWithinABudget() throws IOException {
    ArtemisGame game = new ArtemisGame(folder);
    Castle<ArtemisScene> castle = Castle.draw(game);
    game.links.setFrameBudget(2, TimeUnit.MILLISECONDS);

    ArtemisScene dungeon = game.scenes.reload(castle.dungeon());
    assertThat(castle.lever("Listed").whole()).isEqualTo(dungeon.get("Hatch"));

    await(game.scenes.unloadInBackground(dungeon), game.world::process);
    assertThat(castle.lever("Listed").whole()).isNull();

    var loading = game.scenes.loadInBackground(game.file("dungeon"), Runnable::run);
    await(loading, game.world::process);
    assertThat(castle.lever("Listed").whole()).isEqualTo(loading.join().get("Hatch"));
  }

  @Test
  void artemisDisablesAnEntityAndFollowsItsParts() throws IOException {
    ArtemisGame game = new ArtemisGame(folder);
    Castle<ArtemisScene> castle = Castle.draw(game);
    int hatch = castle.dungeon().get("Hatch");

    game.scenes.setEnabled(hatch, false);
    assertThat(castle.lever("Listed").whole()).isNull();
    game.scenes.setEnabled(hatch, true);
    assertThat(castle.lever("Listed").whole()).isEqualTo(hatch);

    game.links.link(castle.lever("Fresh"), "door", game.world.getEntity(hatch));
    game.removeDoor(game.world.getEntity(hatch), castle.dungeon());
    ArtemisGame.Door second = game.world.edit(hatch).create(ArtemisGame.Door.class);
    game.scenes.partsChanged(hatch);
    assertThat(castle.lever("Fresh").door()).isSameInstanceAs(second);
  }
}
