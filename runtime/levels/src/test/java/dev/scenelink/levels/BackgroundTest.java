package dev.scenelink.levels;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.levels.Assets.object;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.levels.Game.Door;
import dev.scenelink.levels.Game.Lever;
import dev.scenelink.levels.model.LevelException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Loading and unloading over frames. The budget is so small that a frame takes one step. */
final class BackgroundTest {
  private static final int DOORS = 300;

  private final Game game = new Game();
  private final Queue<Runnable> worker = new ArrayDeque<>();
  private final List<Door> spawned = new ArrayList<>();
  private Lever lever;

  @BeforeEach
  void drawALargeDungeon() {
    game.assets.map(
        "dungeon.tmx",
        IntStream.rangeClosed(1, DOORS)
            .mapToObj(id -> object(id, "Door", id == 1 ? "Gate" : ""))
            .collect(Collectors.joining()));
    game.levels()
        .spawn(
            "Door",
            object -> {
              spawned.add(new Door(object.name()));
              return spawned.get(spawned.size() - 1);
            });
    lever = game.lever();
    game.links.setFrameBudget(1, NANOSECONDS);
  }

  private void frame() {
    while (!worker.isEmpty()) {
      worker.remove().run();
    }
    game.links.drain();
  }

  private void playUntilIdle() {
    for (int frames = 0; !worker.isEmpty() || !game.links.isDrained(); frames++) {
      assertThat(frames).isLessThan(20 * DOORS);
      frame();
    }
  }

  private CompletableFuture<Level> loadHalf() {
    CompletableFuture<Level> dungeon = game.levels().loadInBackground("dungeon", worker::add);
    while (spawned.size() < DOORS / 2) {
      frame();
    }
    assertThat(spawned.size()).isLessThan(DOORS);
    return dungeon;
  }

  @Test
  void onSpawnMayAddAndSpawnIntoALevelThatIsStillArriving() {
    Levels levels = game.levels();
    List<Object> entered = new ArrayList<>();
    Door added = new Door("Added");
    levels.onSpawn(
        object -> {
          entered.add(object);
          if (entered.size() == 1) {
            levels.levelOf(object).add(added);
            levels.levelOf(object).spawn("Door", 0, 0, Door.class);
          }
        });

    CompletableFuture<Level> dungeon = levels.loadInBackground("dungeon", worker::add);
    playUntilIdle();

    assertThat(game.problems).isEmpty();
    assertThat(dungeon.join().all(Door.class)).hasSize(DOORS + 2);
    assertThat(entered).containsExactlyElementsIn(dungeon.join().all(Door.class));
    assertThat(lever.door).isSameInstanceAs(spawned.get(0));
    levels.unload(dungeon.join());
    assertThat(levels.load("dungeon").all(Door.class)).hasSize(DOORS + 1);
  }

  @Test
  void nothingShowsALevelUntilAllOfItIsLoaded() {
    CompletableFuture<Level> dungeon = loadHalf();
    assertThat(game.levels().loadInBackground("dungeon", worker::add)).isSameInstanceAs(dungeon);

    while (!dungeon.isDone()) {
      assertThat(lever.door).isNull();
      assertThat(game.levels().get("dungeon")).isNull();
      frame();
    }

    assertThat(lever.door.name).isEqualTo("Gate");
    assertThat(dungeon.join().all(Door.class)).containsExactlyElementsIn(spawned).inOrder();
  }

  @Test
  @Timeout(60)
  void aLoadWithNoFutureKeepsToTheBudgetToo() throws InterruptedException {
    game.levels().startLoading("dungeon");
    while (game.links.isDrained()) {
      Thread.sleep(1);
    }

    int frames = 0;
    for (; game.levels().get("dungeon") == null; frames++) {
      game.levels().startLoading("dungeon");
      frame();
    }

    assertThat(frames).isGreaterThan(10);
    assertThat(spawned).hasSize(DOORS);
    assertThat(lever.door).isSameInstanceAs(spawned.get(0));
  }

  @Test
  void loadingAtOnceFinishesWhatWasBegun() {
    CompletableFuture<Level> dungeon = loadHalf();

    Level level = game.levels().load("dungeon");
    assertThat(spawned).hasSize(DOORS);
    playUntilIdle();

    assertThat(dungeon.join()).isSameInstanceAs(level);
    assertThat(lever.door).isSameInstanceAs(spawned.get(0));
  }

  @Test
  void cancellingInAnyFrameDespawnsWhatWasMade() {
    for (int frames = 0; game.levels().get("dungeon") == null; frames += frames < DOORS ? 100 : 1) {
      assertThat(game.despawned).containsExactlyElementsIn(spawned).inOrder();
      assertThat(lever.door).isNull();
      CompletableFuture<Level> dungeon = game.levels().loadInBackground("dungeon", worker::add);
      for (int i = 0; i < frames; i++) {
        frame();
      }
      dungeon.cancel(false);
      playUntilIdle();
    }

    assertThat(game.despawned.size()).isAtLeast(DOORS);
    assertThat(lever.door.name).isEqualTo("Gate");
    assertThat(game.problems).isEmpty();
  }

  @Test
  void closingCancelsALoadAndDespawnsWhatWasMade() {
    CompletableFuture<Level> dungeon = loadHalf();

    game.levels().close();
    playUntilIdle();

    assertThat(dungeon.isCancelled()).isTrue();
    assertThat(game.despawned).containsAtLeastElementsIn(spawned);
    assertThat(game.levels().loaded()).isEmpty();
  }

  @Test
  void otherWorkGoesOnWhileTheExecutorIsBusy() {
    CompletableFuture<Level> dungeon = game.levels().loadInBackground("dungeon", worker::add);
    CompletableFuture<Void> gone = game.levels().unloadInBackground(game.levels().get("hub"));

    while (!game.links.isDrained()) {
      game.links.drain();
    }
    assertThat(gone.isDone()).isTrue();
    assertThat(dungeon.isDone()).isFalse();

    game.links.close();
    assertThat(dungeon.isCancelled()).isTrue();
    assertThat(spawned).isEmpty();
  }

  @Test
  void aBadFileFailsTheFutureAndCanBeTriedAgain() {
    byte[] whole = game.assets.files.put("dungeon.tmx", new byte[0]);
    CompletableFuture<Level> dungeon = game.levels().loadInBackground("dungeon", worker::add);
    playUntilIdle();
    assertThat(assertThrows(CompletionException.class, dungeon::join))
        .hasCauseThat()
        .isInstanceOf(LevelException.class);

    game.assets.put("dungeon.tmx", whole);
    dungeon = game.levels().loadInBackground("dungeon", worker::add);
    playUntilIdle();

    assertThat(dungeon.join().isLoaded()).isTrue();
  }

  @Test
  void unloadingClearsTheLinksBeforeAnyObjectGoes() {
    CompletableFuture<Void> gone = game.levels().unloadInBackground(game.levels().load("dungeon"));

    while (game.despawned.isEmpty()) {
      frame();
    }
    assertThat(lever.door).isNull();
    assertThat(gone.isDone()).isFalse();
    playUntilIdle();

    assertThat(gone.isDone()).isTrue();
    assertThat(game.despawned).hasSize(DOORS);
  }

  @Test
  void aLevelMayComeBackWhileItLeaves() {
    CompletableFuture<Void> gone = game.levels().unloadInBackground(game.levels().load("dungeon"));

    Level back = game.levels().load("dungeon");
    playUntilIdle();

    assertThat(gone.isDone()).isTrue();
    assertThat(game.levels().get("dungeon")).isSameInstanceAs(back);
    assertThat(lever.door).isSameInstanceAs(spawned.get(DOORS));
    assertThat(game.despawned).hasSize(DOORS);
  }
}
