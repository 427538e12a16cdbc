package dev.scenelink.contract;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import dev.scenelink.runtime.LinkException;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * What a game does at once while a scene is loading or unloading over many frames. The {@code
 * vault} and the {@code tower} link to each other. Each rule is tried after every one of the frames
 * that the vault takes.
 *
 * @param <S> the engine's scene
 */
@SuppressWarnings("NullAway.Init") // The scenes are set before each try.
abstract class OverlapRules<S> extends TwoScenes<S, PlayGame<S>> {
  private static final int DOORS = 150;
  private static final int MOST_FRAMES = 1_000;

  private S tower;
  private S vault;

  private interface Rule<T> {
    void check(CompletableFuture<T> work) throws IOException;
  }

  private interface Start<T> {
    CompletableFuture<T> begin() throws IOException;
  }

  @BeforeEach
  void saveTowerAndVault() throws IOException {
    tower = game.create("tower");
    vault = game.create("vault");
    Lever up = game.addLever(vault, "Lever");
    Lever down = game.addLever(tower, "Lever");
    Object bell = game.addDoor(tower, "Gate");
    for (int i = 0; i < DOORS; i++) {
      up.addDoor(bell);
      down.addDoor(game.addDoor(vault, i == 0 ? "Gate" : "Door"));
    }
    game.save(List.of(tower, vault));
  }

  @Test
  void ofTwoLoadsOfOneSceneExactlyOneSucceeds() throws IOException {
    whileLoading(
        loading -> {
          try {
            vault = load("vault");
          } catch (LinkException refused) {
            vault = finish(loading);
            assertBothStand();
            return;
          }
          runUntilDrained();
          assertThat(loading.isCompletedExceptionally()).isTrue();
          assertBothStand();
        });
  }

  @Test
  void aSceneLoadsAtOnceAfterItsLoadWasCancelled() throws IOException {
    whileLoading(
        loading -> {
          loading.cancel(false);
          vault = load("vault");
          assertBothStand();
        });
  }

  @Test
  void aLinkedSceneMayUnloadDuringALoad() throws IOException {
    whileLoading(
        loading -> {
          game.unload(tower);
          vault = finish(loading);
          assertThat(leverOf(vault).doors().stream().allMatch(door -> door == null)).isTrue();
          tower = load("tower");
          assertBothStand();
        });
  }

  @Test
  void aLinkedSceneMayReloadDuringALoad() throws IOException {
    whileLoading(
        loading -> {
          tower = game.reload(tower);
          vault = finish(loading);
          assertBothStand();
        });
  }

  @Test
  void aLinkedSceneMayLoadDuringALoad() throws IOException {
    afterEachFrame(
        () -> game.loadInBackground("vault", Runnable::run),
        loading -> {
          tower = load("tower");
          vault = finish(loading);
          assertBothStand();
        });
  }

  @Test
  void closingTheAdapterDuringALoadLeavesNothing() throws IOException {
    whileLoading(
        loading -> {
          game.close();
          assertThat(loading.isCancelled()).isTrue();
          assertThat(manager.links()).isEmpty();
        });
  }

  @Test
  void anUnloadMayBeFinishedAtOnceAndTheFileLoadedAgain() throws IOException {
    whileUnloading(
        unloading -> {
          game.unload(vault);
          vault = load("vault");
          finish(unloading);
          assertBothStand();
        });
  }

  @Test
  void aLoadThatIsAskedForDuringAnUnloadComesAfterIt() throws IOException {
    whileUnloading(
        unloading -> {
          vault = finish(game.loadInBackground("vault", Runnable::run));
          assertThat(unloading.isDone()).isTrue();
          assertBothStand();
        });
  }

  @Test
  void aReloadDuringAnUnloadIsRefusedOrStands() throws IOException {
    whileUnloading(
        unloading -> {
          try {
            vault = game.reload(vault);
          } catch (LinkException refused) {
            finish(unloading);
            vault = load("vault");
          }
          finish(unloading);
          assertBothStand();
        });
  }

  @Test
  void aLinkedSceneMayReloadDuringAnUnload() throws IOException {
    whileUnloading(
        unloading -> {
          tower = game.reload(tower);
          finish(unloading);
          vault = load("vault");
          assertBothStand();
        });
  }

  @Test
  void aSaveDuringAnUnloadLosesNothing() throws IOException {
    whileUnloading(
        unloading -> {
          game.save(List.of(tower));
          try {
            game.save(List.of(vault));
          } catch (LinkException noLongerLoaded) {
            assertThat(noLongerLoaded).hasMessageThat().contains("load");
          }
          restart();
          tower = load("tower");
          vault = load("vault");
          assertBothStand();
        });
  }

  private void whileLoading(Rule<S> rule) throws IOException {
    afterEachFrame(
        () -> {
          tower = load("tower");
          return game.loadInBackground("vault", Runnable::run);
        },
        rule);
  }

  private void whileUnloading(Rule<Void> rule) throws IOException {
    afterEachFrame(
        () -> {
          tower = load("tower");
          vault = load("vault");
          return game.unloadInBackground(vault);
        },
        rule);
  }

  /** Plays a new game, whose budget is always spent, for each frame that the work takes. */
  private <T> void afterEachFrame(Start<T> start, Rule<T> rule) throws IOException {
    for (int frames = 0; frames < MOST_FRAMES; frames++) {
      restart();
      manager.setFrameBudget(1, TimeUnit.NANOSECONDS);
      CompletableFuture<T> work = start.begin();
      for (int frame = 0; frame < frames; frame++) {
        game.frame();
      }
      if (work.isDone()) {
        work.join();
        return;
      }
      assertDoesNotThrow(() -> rule.check(work), "after " + frames + " frames");
    }
    throw new AssertionError("The work never ends.");
  }

  private void assertBothStand() {
    runUntilDrained();
    assertThat(leverOf(vault).doors()).hasSize(DOORS);
    assertThat(leverOf(vault).doors().stream().allMatch(door -> door == gateOf(tower))).isTrue();
    assertThat(leverOf(tower).doors()).hasSize(DOORS);
    assertThat(leverOf(tower).doors()).doesNotContain(null);
    assertThat(leverOf(tower).doors().get(0)).isSameInstanceAs(gateOf(vault));
    assertThat(game.countDoors()).isEqualTo(DOORS + 1);
    assertThat(manager.links()).hasSize(2 * DOORS);
    assertThat(problems).isEmpty();
  }

  private <T> T finish(CompletableFuture<T> work) {
    runUntilDrained();
    assertThat(work.isDone()).isTrue();
    return work.join();
  }

  private void runUntilDrained() {
    for (int frame = 0; frame < MOST_FRAMES && !manager.isDrained(); frame++) {
      game.frame();
    }
    assertThat(manager.isDrained()).isTrue();
  }
}
