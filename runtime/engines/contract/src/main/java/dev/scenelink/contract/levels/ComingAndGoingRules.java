package dev.scenelink.contract.levels;

import static com.google.common.truth.Truth.assertThat;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.levels.Level;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Spawning, destroying and disabling, by a game that knows only what its spawners return. */
abstract class ComingAndGoingRules extends Castle {
  ComingAndGoingRules(Function<CrossSceneReferenceManager, LevelGame> engine) {
    super(engine);
  }

  private Actor dropCoin(String level) {
    return requireNonNull(run.levels.load(level).spawn("Actor", 42, 5, Actor.class));
  }

  @Test
  void destroyingWhatASpawnerReturnedIsForGood() {
    run.levels.destroy(run.get("keep", "rat"));
    run.levels.destroy(dropCoin("keep"));
    run.manager.visit(run.addressOf("hub", "dog"), Actor.class, run.levels::destroy);

    run = run.restart();

    assertThat(run.namesIn("keep")).containsExactly("gate");
    assertThat(run.namesIn("hub")).containsExactly("lever");
  }

  @Test
  void destroyingWhatWasAddedLeavesNoEmptyObject() {
    Actor added = run.levels.load("keep").add(run.game.newActor());
    Object whole = run.wholeOf(added);

    run.levels.destroy(added);

    assertThat(run.levels.levelOf(whole)).isNull();
  }

  @Test
  void disablingWhatASpawnerReturnedIsRemembered() {
    run.levels.setEnabled(run.get("keep", "rat"), false);

    run = run.restart();

    Actor again = run.get("keep", "rat");
    assertThat(run.levels.isEnabled(again)).isFalse();
    run.levels.setEnabled(again, true);
    assertThat(run.inPlay).contains(again);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aHookThatDropsACoinDoesNotBringBackWhatIsBeingDestroyed(boolean isPart) {
    Actor victim = run.game.newActor();
    run.levels.spawn("Pack", object -> isPart ? List.of(run.game.newMarker(), victim) : victim);
    Level keep = run.levels.load("keep");
    keep.spawn("Pack", 0, 0, Object.class);
    List<Object> seen = new ArrayList<>();
    run.onDespawn =
        object -> {
          if (object.equals(victim)) {
            run.onDespawn = other -> {};
            dropCoin("keep");
            run.manager.saveProgress();
            seen.addAll(keep.all(Actor.class));
          }
        };

    run.levels.destroy(victim);

    assertThat(seen).hasSize(3);
    assertThat(run.inPlay).doesNotContain(victim);
    assertThat(run.namesIn("keep")).containsExactly("gate", "rat", "coin42");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aResetSendsAnObjectBackToWhereItWasSpawned(boolean isHomeLoaded) {
    Actor coin = dropCoin("vault");
    coin.health(5);
    run.get("hub", "dog").far().set(coin);
    run.levels.move(coin, run.levels.load("keep"));
    if (!isHomeLoaded) {
      unload("vault");
    }

    run.levels.reset("keep");

    assertThat(run.namesIn("keep")).containsExactly("gate", "rat");
    assertThat(run.namesIn("vault")).containsExactly("chest", "coin42");
    run = run.restart();
    assertThat(run.namesIn("vault")).containsExactly("chest", "coin42");
    assertThat(requireNonNull(run.get("hub", "dog").far().get()).health()).isEqualTo(5);
  }

  @Test
  void aDisabledObjectThatAVisitMovesIntoPlayStaysDisabled() {
    Actor holder = run.get("hub", "lever");
    holder.far().visit(it -> run.levels.setEnabled(it, false));

    holder.far().visit(it -> run.levels.move(it, run.levels.load("hub")));

    assertThat(run.namesIn("hub")).contains("gate");
    assertThat(holder.friend()).isNull();
    assertThat(holder.far().get()).isNull();
    holder.far().visit(it -> run.levels.setEnabled(it, true));
    assertThat(holder.friend()).isNotNull();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 2, 4, 6, 8})
  void closingFinishesAnUnloadThatIsUnderWay(int frames) {
    run.manager.setFrameBudget(1, TimeUnit.NANOSECONDS);
    Future<?> unused = run.levels.unloadInBackground(run.levels.load("keep"));
    for (int frame = 0; frame < frames; frame++) {
      run.frame();
    }
    run.manager.visit(run.addressOf("keep", "rat"), Actor.class, it -> {});
    run.levels.load("vault");

    run.levels.close();

    assertThat(run.unreleased).isEmpty();
  }

  @Test
  void aVisitMeetsTheLiveObjectWhileItsUnloadHasNotBegun() {
    Actor holder = run.get("hub", "lever");
    Actor other = run.get("keep", "rat");
    Future<?> unused = run.levels.unloadInBackground(run.levels.load("keep"));

    holder.far().visit(it -> it.friend(other));

    run.frame();
    run = run.restart();
    assertThat(run.get("keep", "gate").friend()).isSameInstanceAs(run.get("keep", "rat"));
  }

  @Test
  void askingForAClassThatTheSpawnerDoesNotMakeSpawnsNothing() {
    Level keep = run.levels.load("keep");

    assertThat(assertThrows(LinkException.class, () -> keep.spawn("Actor", 1, 1, String.class)))
        .hasMessageThat()
        .contains("\"Actor\" is no java.lang.String");

    run = run.restart();
    assertThat(run.namesIn("keep")).containsExactly("gate", "rat");
  }
}
