package dev.scenelink.runtime;

import static com.google.common.truth.Truth.assertThat;

import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** A manager outlives its thread, and can be used again by the next test of a game. */
class LifecycleTest {
  private final Toy toy = new Toy();

  @Test
  void aNewThreadTakesOverFromOneThatHasEnded() throws Exception {
    FutureTask<Room> firstRun = new FutureTask<>(() -> toy.create("hub"));
    Thread thread = new Thread(firstRun);
    thread.start();
    thread.join();
    Thing lever = firstRun.get().add("lever");
    Thing door = toy.create("dungeon").add("door");

    toy.manager.link(lever, "link", door);

    assertThat(lever.link).isSameInstanceAs(door);
  }

  @Test
  void aResetUnloadsEverythingAndFreesTheManagerForAnotherThread() throws Exception {
    Room hub = toy.create("hub");
    Thing lever = hub.add("lever");
    toy.manager.link(lever, "link", toy.create("dungeon").add("door"));

    toy.manager.reset();

    assertThat(toy.scenes.isLoaded(hub)).isFalse();
    assertThat(lever.link).isNull();
    FutureTask<Boolean> nextTest = new FutureTask<>(() -> toy.scenes.isLoaded(toy.create("hub")));
    new Thread(nextTest).start();
    assertThat(nextTest.get(1, TimeUnit.MINUTES)).isTrue();
  }
}
