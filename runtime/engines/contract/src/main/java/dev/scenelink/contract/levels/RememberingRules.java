package dev.scenelink.contract.levels;

import static com.google.common.truth.Truth.assertThat;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.scenelink.levels.model.LevelException;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** What the progress keeps of levels. */
abstract class RememberingRules extends Castle {
  RememberingRules(Function<CrossSceneReferenceManager, LevelGame> engine) {
    super(engine);
  }

  @Test
  void aSavedFieldOutlivesAnUnloadAReloadAndARestart() {
    run.get("keep", "gate").health(3);

    unload("keep");
    assertThat(run.get("keep", "gate").health()).isEqualTo(3);
    run.get("keep", "gate").health(4);
    run.levels.reload(run.levels.load("keep"));
    assertThat(run.get("keep", "gate").health()).isEqualTo(4);
    run = run.restart();
    assertThat(run.get("keep", "gate").health()).isEqualTo(4);
  }

  @Test
  void anUntouchedObjectCostsNothingAndADeathOrAValueLittle() {
    String untouched = run.manager.saveProgress();
    unload("keep");
    run.levels.load("hub");
    assertThat(run.manager.saveProgress()).isEqualTo(untouched);
    run.levels.destroy(run.wholeOf(run.get("hub", "lever")));
    int before = run.manager.saveProgress().length();

    run.levels.destroy(run.wholeOf(run.get("hub", "dog")));

    assertThat(run.manager.saveProgress().length() - before).isAtMost(40);
  }

  @Test
  void whatPlayHasNotChangedFollowsTheDesignerWhileTheGameRuns() {
    run.get("keep", "gate").health(3);
    Actor holder = run.get("hub", "lever");
    assertThat(run.levels.reloadChanged()).isEmpty();
    gate.health = 20;
    rat.health = 30;

    assertThat(run.levels.reloadChanged()).containsExactly(run.levels.get("keep"));

    assertThat(run.get("keep", "gate").health()).isEqualTo(3);
    assertThat(run.get("keep", "rat").health()).isEqualTo(30);
    assertThat(holder.friend()).isSameInstanceAs(run.get("keep", "gate"));
  }

  @Test
  void aMapThatIsSavedHalfWayIsReportedOnceAndItsLevelStands() {
    Actor old = run.get("keep", "gate");
    maps.damaged.add("keep");

    assertThat(run.levels.reloadChanged()).isEmpty();
    assertThat(run.levels.reloadChanged()).isEmpty();

    assertWarned("keep.tmx");
    assertThat(run.get("keep", "gate")).isSameInstanceAs(old);
  }

  @Test
  void anObjectEntersWithItsStateAndLinksAndLeavesByEveryWay() {
    run.get("hub", "lever").health(3);
    run = run.restart();
    Actor target = run.get("keep", "gate");
    List<Object> seen = new ArrayList<>();
    run.onSpawn = actor -> seen.add(Arrays.asList(actor.health(), actor.friend()));

    Actor holder = run.get("hub", "lever");
    assertThat(seen).contains(List.of(3, target));

    Object whole = run.wholeOf(holder);
    run.levels.setEnabled(whole, false);
    assertThat(run.inPlay).doesNotContain(holder);
    run.levels.setEnabled(whole, true);
    seen.clear();
    run.levels.move(whole, run.levels.load("keep"));
    assertThat(seen).hasSize(1);
    run.game.kill(whole);
    run.frame();
    assertThat(run.namesIn("keep")).containsExactly("gate", "rat");
    assertThat(run.inPlay).doesNotContain(holder);
  }

  @Test
  void aSpawnerThatThrowsLeavesNothingOfTheLevel() {
    run.failing = "rat";

    assertThat(assertThrows(LevelException.class, () -> run.levels.load("keep")))
        .hasMessageThat()
        .containsMatch("rat.*has a bug");

    assertThat(run.unreleased).isEmpty();
    assertThat(run.game.countActors()).isEqualTo(0);
  }

  @Test
  void beingDisabledIsRemembered() {
    run.levels.setEnabled(run.wholeOf(run.get("keep", "gate")), false);

    run = run.restart();

    Actor target = requireNonNull(run.levels.load("keep").get("gate", Actor.class));
    assertThat(run.levels.isEnabled(target)).isFalse();
    assertThat(run.inPlay).doesNotContain(target);
    assertThat(run.get("hub", "lever").friend()).isNull();
    run.levels.setEnabled(run.wholeOf(target), true);
    assertThat(run.get("hub", "lever").friend()).isSameInstanceAs(target);
  }

  @Test
  void aPartThatIsExchangedKeepsTheLinksToItAndItsState() {
    Actor old = run.get("keep", "gate");
    Actor holder = run.get("hub", "lever");
    Actor fresh = run.game.newActor();
    fresh.health(7);

    assumeTrue(run.game.replace(run.wholeOf(old), old, fresh));
    run.frame();
    run.manager.saveProgress();

    assertThat(holder.friend()).isSameInstanceAs(fresh);
    run.problems.clear(); // An engine may announce the removal first.
    run = run.restart();
    assertThat(run.get("keep", "gate").health()).isEqualTo(7);
  }

  @Test
  void anAssignmentIsALinkWithinALevelAndAcrossThem() {
    run.get("hub", "dog").friend(run.get("keep", "rat"));
    run.get("keep", "rat").friend(run.get("keep", "gate"));
    run.get("hub", "lever").friend(null);

    unload("keep");
    assertThat(run.get("hub", "dog").friend()).isNull();
    run = run.restart();

    assertThat(run.get("keep", "rat").friend()).isSameInstanceAs(run.get("keep", "gate"));
    assertThat(run.get("hub", "dog").friend()).isSameInstanceAs(run.get("keep", "rat"));
    assertThat(run.get("hub", "lever").friend()).isNull();
  }

  @Test
  void aDeathInTheSameUpdateAsAnUnloadOrASaveIsKept() {
    Object first = run.wholeOf(run.get("keep", "rat"));
    Object second = run.wholeOf(run.get("hub", "dog"));
    StringBuilder save = new StringBuilder();

    run.game.frame(
        () -> {
          run.game.kill(first);
          unload("keep");
          run.game.kill(second);
          save.append(run.manager.saveProgress());
        });

    run = run.restart();
    run.manager.loadProgress(save.toString());
    assertThat(run.namesIn("keep")).containsExactly("gate");
    assertThat(run.namesIn("hub")).containsExactly("lever");
  }

  @Test
  void aRenumberedMapKillsNoStranger() {
    run.levels.destroy(run.wholeOf(run.get("keep", "rat")));

    run =
        run.restart(
            () -> {
              gate.id = 2;
              rat.id = 1;
            });

    assertThat(run.namesIn("keep")).containsExactly("gate");
  }

  @Test
  void theProgressOfAMapThatIsGoneIsReportedAndKept() {
    run.get("vault", "chest").health(3);
    List<Maps.Drawing> vault = requireNonNull(maps.drawings.get("vault"));
    gate.far = null;

    run = run.restart(() -> maps.drawings.remove("vault"));
    run.levels.load("hub");
    assertWarned("vault.tmx");

    run = run.restart(() -> maps.drawings.put("vault", vault));
    assertThat(run.get("vault", "chest").health()).isEqualTo(3);
  }

  @Test
  void aTypeThatRespawnsIsNotRemembered() {
    run.levels.respawn("actor");
    String untouched = run.manager.saveProgress();
    run.get("keep", "gate").health(3);
    run.levels.destroy(run.wholeOf(run.get("keep", "rat")));

    assertThat(run.manager.saveProgress()).isEqualTo(untouched);
    unload("keep");
    assertThat(run.namesIn("keep")).containsExactly("gate", "rat");
    assertThat(run.get("keep", "gate").health()).isEqualTo(10);
  }

  @Test
  void aResetForgetsOneLevelAndSendsItsGuestsHome() {
    run.get("hub", "lever").health(3);
    run.levels.destroy(run.wholeOf(run.get("keep", "rat")));
    run.levels.move(run.wholeOf(run.get("vault", "chest")), run.levels.load("keep"));
    unload("vault");

    run.levels.reset("keep");

    assertThat(run.namesIn("keep")).containsExactly("gate", "rat");
    assertThat(run.namesIn("vault")).containsExactly("chest");
    assertThat(run.get("hub", "lever").health()).isEqualTo(3);
  }

  @Test
  void aSaveKnowsItsInstancesUntilTheyAreReset() {
    String untouched = run.manager.saveProgress();
    run.levels.instance("red", "keep");
    run.get("keep@red", "gate").health(3);

    run = run.restart();
    assertThat(run.get("keep@red", "gate").health()).isEqualTo(3);
    assertThat(run.get("keep", "gate").health()).isEqualTo(10);

    run.levels.reset("red");
    assertThat(run.manager.saveProgress()).isEqualTo(untouched);
    assertThat(assertThrows(LevelException.class, () -> run.levels.load("keep@red")))
        .hasMessageThat()
        .contains("No instance called \"red\"");
  }

  @Test
  void anObjectSpawnedInPlayComesBackLikeADrawnOne() {
    Actor coin = requireNonNull(run.levels.load("keep").spawn("Actor", 42, 5, Actor.class));
    coin.health(5);
    run.get("hub", "dog").far().set(coin);
    assertThat(run.inPlay).contains(coin);

    run = run.restart();
    assertThat(run.get("hub", "dog").far().visit(it -> it.health(it.health() + 1))).isTrue();
    assertThat(run.namesIn("keep")).containsExactly("gate", "rat", "coin42");
    Actor again = requireNonNull(run.get("hub", "dog").far().get());
    assertThat(again.health()).isEqualTo(6);

    run.get("hub", "dog").far().set(null);
    run.levels.destroy(run.wholeOf(again));
    run = run.restart();
    assertThat(run.namesIn("keep")).containsExactly("gate", "rat");
  }

  @Test
  void aSaveSaysThatItCannotKeepALinkToAnAddedObject() {
    Actor added = run.levels.load("keep").add(run.game.newActor());
    run.get("hub", "dog").far().set(added);

    run.manager.saveProgress();

    assertWarned("cannot keep the link in far.*added in play");
    run.get("hub", "dog").far().set(null);
  }
}
