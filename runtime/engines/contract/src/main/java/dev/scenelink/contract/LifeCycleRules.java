package dev.scenelink.contract;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkProblem.Cause;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Loading in the background and within a budget, closing, and handlers that throw. */
abstract class LifeCycleRules<S> extends TwoScenes<S, PlayGame<S>> {
  private static final int MANY = 1500;

  @Test
  void aBackgroundLoadTakesEffectInAFrame() throws IOException {
    Lever lever = leverOf(load("hub"));

    CompletableFuture<S> dungeon = game.loadInBackground("dungeon", Runnable::run);

    assertWaiting(lever);
    assertLinked(lever, gateOf(finish(dungeon)));
  }

  @Test
  void aBackgroundLoadThatIsRefusedFailsAndLeavesNothing() throws IOException {
    load("dungeon");

    CompletableFuture<S> twice = game.loadInBackground("dungeon", Runnable::run);
    CompletableFuture<S> missing = game.loadInBackground("nowhere", Runnable::run);

    assertThat(assertThrows(RuntimeException.class, () -> finish(twice)))
        .hasCauseThat()
        .isInstanceOf(LinkException.class);
    assertThat(assertThrows(RuntimeException.class, () -> finish(missing)))
        .hasCauseThat()
        .isInstanceOf(IOException.class);
    runFrames(3);
    assertThat(game.countDoors()).isEqualTo(2);
  }

  @Test
  void closingTheAdapterCancelsLoadsInFlight() throws IOException {
    List<Runnable> slowWorker = new ArrayList<>();
    CompletableFuture<S> read = game.loadInBackground("hub", Runnable::run);
    CompletableFuture<S> unread = game.loadInBackground("dungeon", slowWorker::add);

    game.close();
    slowWorker.forEach(Runnable::run);
    manager.drain();

    assertThat(read.isCancelled()).isTrue();
    assertThat(unread.isCancelled()).isTrue();
    assertThat(manager.links()).isEmpty();
  }

  @Test
  void closingTheManagerCancelsLoadsInFlight() {
    List<Runnable> slowWorker = new ArrayList<>();
    CompletableFuture<S> read = game.loadInBackground("hub", Runnable::run);
    CompletableFuture<S> unread = game.loadInBackground("dungeon", slowWorker::add);

    manager.close();
    slowWorker.forEach(Runnable::run);

    assertThat(read.isCancelled()).isTrue();
    assertThat(unread.isCancelled()).isTrue();
    assertThat(game.countDoors()).isEqualTo(0);
  }

  @Test
  void aLoadWhoseProblemHandlerThrowsLoadsNothing() throws IOException {
    Lever lever = leverBesideADungeonWithNoGate();

    assertThrows(IllegalStateException.class, () -> load("dungeon"));

    assertDungeonIsAwayAndCanLoad(lever);
  }

  @Test
  void norDoesSuchALoadInTheBackground() throws IOException {
    Lever lever = leverBesideADungeonWithNoGate();

    CompletableFuture<S> dungeon = game.loadInBackground("dungeon", Runnable::run);

    assertThat(assertThrows(RuntimeException.class, () -> finish(dungeon)))
        .hasCauseThat()
        .isInstanceOf(IllegalStateException.class);
    runFrames(3);
    assertDungeonIsAwayAndCanLoad(lever);
  }

  @Test
  void unloadingIdsThatWereNeverSavedIsReported() throws IOException {
    S hub = load("hub");
    S dungeon = load("dungeon");
    leverOf(hub).setDoor(game.addDoor(dungeon, "Trapdoor"));
    game.save(List.of(hub));
    assertThat(warnings).isEmpty();

    game.unload(dungeon);

    assertThat(Stream.concat(problems.stream(), warnings.stream()).toList().toString())
        .contains("dungeon");
  }

  @Test
  void aLoadIsSpreadOverFramesAndLinksNeverShowHalfOfIt() throws IOException {
    Lever lever = leverOfManyDoors();
    List<Long> seen = new ArrayList<>();
    onEveryEvent(() -> seen.add(countSet(lever)));

    CompletableFuture<S> vault = game.loadInBackground("vault", Runnable::run);

    assertSpreadAndNeverHalfDone(vault, lever);
    assertThat(countSet(lever)).isEqualTo(MANY);
    assertThat(game.countDoors()).isEqualTo(MANY);
    assertThat(seen.stream().distinct()).containsExactly((long) MANY);
  }

  @Test
  void anUnloadNeverShowsHalfOfItsLinksEither() throws IOException {
    Lever lever = leverOfManyDoors();
    S vault = load("vault");

    CompletableFuture<Void> unloading = game.unloadInBackground(vault);

    while (!unloading.isDone()) {
      game.frame();
      assertThat(countSet(lever)).isAnyOf(0L, (long) MANY);
    }
    unloading.join();
    assertThat(countSet(lever)).isEqualTo(0);
    assertThat(game.countDoors()).isEqualTo(0);
    load("vault");
    assertThat(countSet(lever)).isEqualTo(MANY);
    assertThat(problems).isEmpty();
  }

  @Test
  void aLoadThatIsCancelledHalfWayLeavesNothing() throws IOException {
    Lever lever = leverOfManyDoors();
    CompletableFuture<S> vault = game.loadInBackground("vault", Runnable::run);
    runFrames(2);

    assertThat(vault.cancel(false)).isTrue();

    manager.setFrameBudget(0, TimeUnit.SECONDS);
    runFrames(2);
    assertThat(countSet(lever)).isEqualTo(0);
    assertThat(game.countDoors()).isEqualTo(0);
    load("vault");
    assertThat(countSet(lever)).isEqualTo(MANY);
    assertThat(problems).isEmpty();
  }

  /** A lever that waits for every door of the vault, in a game whose budget is always spent. */
  private Lever leverOfManyDoors() throws IOException {
    S tower = game.create("tower");
    S vault = game.create("vault");
    Lever lever = game.addLever(tower, "Lever");
    for (int i = 0; i < MANY; i++) {
      lever.addDoor(game.addDoor(vault, "Door"));
    }
    game.save(List.of(tower, vault));
    restart();
    manager.setFrameBudget(1, TimeUnit.NANOSECONDS);
    return leverOf(load("tower"));
  }

  private void assertSpreadAndNeverHalfDone(CompletableFuture<?> work, Lever lever) {
    int frames = 0;
    for (; !work.isDone(); frames++) {
      game.frame();
      assertThat(countSet(lever)).isAnyOf(0L, (long) MANY);
      assertThat(frames).isLessThan(10 * MANY);
    }
    work.join();
    assertThat(frames).isGreaterThan(2);
  }

  private static long countSet(Lever lever) {
    return lever.doors().stream().filter(Objects::nonNull).count();
  }

  private Lever leverBesideADungeonWithNoGate() throws IOException {
    editElsewhere("dungeon", (editor, scene) -> editor.remove(scene, "Gate"));
    manager.setProblemHandler(
        problem -> {
          throw new IllegalStateException(problem.toString());
        });
    return leverOf(load("hub"));
  }

  private void assertDungeonIsAwayAndCanLoad(Lever lever) throws IOException {
    assertWaiting(lever);
    assertThat(game.countDoors()).isEqualTo(0);
    manager.setProblemHandler(problems::add);
    load("dungeon");
    takeProblem(Cause.TARGET_MISSING);
  }

  private void runFrames(int count) {
    for (int i = 0; i < count; i++) {
      game.frame();
    }
  }

  private <T> T finish(CompletableFuture<T> work) {
    for (int frame = 0; frame < 10 && !work.isDone(); frame++) {
      game.frame();
    }
    assertThat(work.isDone()).isTrue();
    return work.join();
  }
}
