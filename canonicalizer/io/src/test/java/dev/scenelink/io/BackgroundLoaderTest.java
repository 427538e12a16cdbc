package dev.scenelink.io;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.FrameBudget;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import org.junit.jupiter.api.Test;

final class BackgroundLoaderTest {
  private final CrossSceneReferenceManager manager = new CrossSceneReferenceManager();
  private final BackgroundLoader loader = new BackgroundLoader(manager);
  private final List<String> world = new ArrayList<>();

  @Test
  void aSceneIsLoadedOverSeveralFrames() {
    CompletableFuture<String> result = load("door", "lever");
    assertThat(world).isEmpty();

    manager.drain();
    assertThat(result.isDone()).isFalse();
    manager.drain();

    assertThat(world).containsExactly("door", "lever");
    assertThat(result.getNow(null)).isEqualTo("hub");
  }

  @Test
  void whatTheReaderThrowsIsTheResult() {
    IOException failure = new IOException("torn");
    CompletableFuture<String> result =
        loader.load(
            () -> {
              throw failure;
            },
            Runnable::run);

    manager.drain();

    assertThat(assertThrows(ExecutionException.class, result::get).getCause())
        .isSameInstanceAs(failure);
  }

  @Test
  void aLoadThatFailsOrIsCancelledHalfWayIsTakenOutAgain() {
    CompletableFuture<String> failing = load("door", "bomb");
    manager.drain();
    manager.drain();
    CompletableFuture<String> cancelled = load("door", "lever");
    manager.drain();
    assertThat(world).containsExactly("door");
    cancelled.cancel(false);
    manager.drain();

    assertThat(world).isEmpty();
    assertThat(assertThrows(ExecutionException.class, failing::get))
        .hasCauseThat()
        .isInstanceOf(AssertionError.class);
  }

  @Test
  void cancellingAllNeedsNoFrameAndSparesLaterLoads() {
    CompletableFuture<String> first = load("door", "lever");
    manager.drain();
    CompletableFuture<Void> unloading = loader.unload(budget -> budget == FrameBudget.UNLIMITED);

    loader.cancelAll();

    assertThat(world).isEmpty();
    assertThat(first.isCancelled() && unloading.isDone()).isTrue();
    CompletableFuture<String> second = load("gate");
    manager.drain();
    assertThat(second.getNow(null)).isEqualTo("hub");
  }

  @Test
  void closingTheManagerCancelsLoadsThatAreStillBeingReadAndLaterOnes() {
    List<Runnable> worker = new ArrayList<>();
    CompletableFuture<String> reading = loader.load(() -> new OneAFrame(List.of("a")), worker::add);

    manager.close();

    assertThat(reading.isCancelled()).isTrue();
    assertThat(load("door").isCancelled()).isTrue();
    worker.forEach(Runnable::run);
    assertThat(world).isEmpty();
  }

  private CompletableFuture<String> load(String... objects) {
    return loader.load(() -> new OneAFrame(List.of(objects)), Runnable::run);
  }

  private final class OneAFrame implements BackgroundLoader.Steps<String> {
    private final List<String> objects;
    private int added;

    OneAFrame(List<String> objects) {
      this.objects = objects;
    }

    @Override
    public String advance(FrameBudget budget) {
      if (objects.get(added).equals("bomb")) {
        throw new AssertionError("The game's code failed.");
      }
      world.add(objects.get(added++));
      return added == objects.size() ? "hub" : null;
    }

    @Override
    public boolean abandon(FrameBudget budget) {
      world.removeAll(objects.subList(0, added));
      return true;
    }
  }
}
