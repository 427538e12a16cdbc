package dev.scenelink.runtime;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A large scene comes and goes in slices, and the rest of the game sees it do so in one frame. */
class BudgetTest {
  private static final int MANY = 1_000;

  private final Toy toy = new Toy();
  private final CrossSceneReferenceManager manager = toy.manager;
  private final Room hub = toy.create("hub");
  private final Thing lever = hub.add("lever");
  private final List<String> heard = new ArrayList<>();
  private final LinkListener listener =
      new LinkListener() {
        @Override
        public void linked(LinkEvent event) {
          heard.add("linked");
        }

        @Override
        public void unlinked(LinkEvent event) {
          heard.add("unlinked");
        }
      };

  /**
   * Every thing of the vault links to the lever and to the vault's first, and the lever to that.
   */
  @BeforeEach
  void saveAVault() {
    toy.storesReferences = false;
    Room vault = toy.create("vault");
    for (int i = 0; i < MANY; i++) {
      Thing thing = vault.add("t" + i);
      thing.link = lever;
      thing.list.add(vault.things.get(0));
    }
    lever.link = vault.things.get(0);
    toy.save(hub, vault);
    toy.scenes.unload(vault);
    manager.setFrameBudget(1, TimeUnit.NANOSECONDS);
  }

  @Test
  void aScenesOwnLinksAreMadeInSlicesAndShowAtOnce() {
    manager.addListener(listener);
    Room vault = toy.read("vault");
    Future<?> loading = toy.scenes.loadInBackground(vault);

    for (long before = 0; !endsThisFrame(loading); before = filled(vault)) {
      assertThat(filled(vault) - before).isAtMost(128);
      assertThat(lever.link).isNull();
      assertThat(manager.links()).hasSize(1);
      assertThat(manager.linksTo(lever)).isEmpty();
      assertThat(heard).isEmpty();
    }

    assertThat(filled(vault)).isEqualTo(2 * MANY);
    assertThat(heard).hasSize(2 * MANY + 1);
    manager.assertAllResolved();
  }

  @Test
  void aTargetThatDiesMeanwhileIsClearedAndReportedOnceTheSceneIsLoaded() {
    Room vault = toy.read("vault");
    Future<?> loading = halfLoaded(vault);

    hub.remove(lever);
    toy.scenes.destroyed(List.of(lever));

    assertThat(vault.things.stream().filter(it -> it.link != null).count()).isEqualTo(0);
    assertThat(toy.problems).isEmpty();
    finish(loading);
    assertThat(toy.problems).hasSize(MANY);
  }

  @Test
  void aSceneThatIsHalfLoadedAsksForNoOtherAndLinksToOneThatComes() {
    toy.scenes.unload(hub);
    Room vault = toy.read("vault");
    Future<?> loading = halfLoaded(vault);
    assertThat(manager.missingScenes()).isEmpty();

    toy.load("hub");
    finish(loading);

    assertThat(filled(vault)).isEqualTo(2 * MANY);
  }

  @Test
  void anAbandonedLoadLeavesNoLink() {
    Room vault = toy.read("vault");

    halfLoaded(vault).cancel(false);
    while (filled(vault) > 0 || toy.scenes.links.memberOf(vault.things.get(0)) != null) {
      manager.drain();
    }

    assertThat(filled(vault)).isEqualTo(0);
    assertThat(filled(toy.load("vault"))).isEqualTo(2 * MANY);
    assertThat(toy.problems).isEmpty();
  }

  @Test
  void aCopyThatIsLoadedAtOnceOvertakesOneThatIsHalfLoaded() {
    Room slow = toy.read("vault");
    Future<?> loading = halfLoaded(slow);

    Room quick = toy.load("vault");

    finish(loading);
    assertThat(assertThrows(ExecutionException.class, loading::get))
        .hasCauseThat()
        .isInstanceOf(LinkException.class);
    assertThat(filled(slow)).isEqualTo(0);
    assertThat(lever.link).isSameInstanceAs(quick.things.get(0));
    assertThat(manager.links()).hasSize(2 * MANY + 1);
  }

  @Test
  void theLinksIntoASceneAreClearedFirstAndItsOwnInSlices() {
    Room vault = toy.load("vault");
    Thing watched = vault.things.get(MANY - 1);
    manager.addListener(watched, listener);

    Future<?> unloading = halfUnloaded(vault);
    assertThat(watched.link).isNull();
    assertThat(heard).containsExactly("unlinked", "unlinked");
    for (long before = filled(vault); !endsThisFrame(unloading); before = filled(vault)) {
      assertThat(before - filled(vault)).isAtMost(128);
      assertThat(lever.link).isNull();
      assertThat(manager.links()).hasSize(1);
    }

    assertThat(filled(vault)).isEqualTo(0);
    assertThat(manager.missingScenes()).containsExactly("vault");
  }

  @Test
  void aSaveInTheMiddleOfUnloadingKeepsEveryLink() {
    Room vault = toy.load("vault");
    assertThat(endsThisFrame(halfUnloaded(vault))).isFalse();

    toy.save(hub, vault);
    toy.scenes.unload(vault);

    assertThat(filled(toy.load("vault"))).isEqualTo(2 * MANY);
    assertThat(lever.link).isNotNull();
  }

  @Test
  void aTargetThatMovesIntoALeavingSceneLeavesWithIt() {
    Room vault = toy.load("vault");
    Thing cat = hub.add("cat");
    manager.link(lever, "link", cat);
    assertThat(halfUnloaded(vault).isDone()).isFalse();

    hub.remove(cat);
    toy.scenes.moved(vault, List.of(vault.add("cat", cat)));
    toy.scenes.unload(vault);

    assertThat(lever.link).isNull();
  }

  private Future<?> halfLoaded(Room vault) {
    Future<?> loading = toy.scenes.loadInBackground(vault);
    while (filled(vault) == 0) {
      assertThat(endsThisFrame(loading)).isFalse();
    }
    return loading;
  }

  private Future<?> halfUnloaded(Room vault) {
    Future<?> unloading = toy.scenes.unloadInBackground(vault);
    while (manager.links().size() > 1) {
      assertThat(endsThisFrame(unloading)).isFalse();
    }
    return unloading;
  }

  private void finish(Future<?> job) {
    while (!job.isDone()) {
      manager.drain();
    }
  }

  private boolean endsThisFrame(Future<?> job) {
    manager.drain();
    return job.isDone();
  }

  private static long filled(Room room) {
    return room.things.stream()
        .mapToLong(
            it -> (it.link != null ? 1 : 0) + it.list.stream().filter(each -> each != null).count())
        .sum();
  }
}
