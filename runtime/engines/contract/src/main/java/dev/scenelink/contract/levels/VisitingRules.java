package dev.scenelink.contract.levels;

import static com.google.common.truth.Truth.assertThat;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.Link;
import dev.scenelink.runtime.LinkAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@link Link}, and visits to objects whose levels are away. */
abstract class VisitingRules extends Castle {
  VisitingRules(Function<CrossSceneReferenceManager, LevelGame> engine) {
    super(engine);
  }

  private Link<Actor> toGate() {
    return run.get("hub", "lever").far();
  }

  @Test
  void aLinkIsNeverNullAndSettingItTakesEffectAtOnce() {
    Link<Actor> link = run.get("hub", "dog").far();
    assertThat(link.address()).isNull();
    assertThat(link.visit(it -> it.health(0))).isFalse();

    link.setAddress(run.addressOf("keep", "rat"));
    assertThat(link.get()).isNull();
    assertThat(run.manager.missingScenes()).contains("keep.tmx");
    assertThat(run.get("keep", "rat")).isSameInstanceAs(link.get());

    link.set(run.get("keep", "gate"));
    unload("keep");
    assertThat(link.get()).isNull();
    assertThat(link.address()).isEqualTo(run.addressOf("keep", "gate"));
  }

  @Test
  void aVisitChangesAnObjectThatNeverEntersTheEngine() {
    Link<Actor> link = toGate();
    List<Actor> entered = new ArrayList<>();
    run.onSpawn = entered::add;

    assertThat(link.visit(it -> it.health(it.health() + 1))).isTrue();
    assertThat(link.visit(it -> it.health(it.health() + 1))).isTrue();

    assertThat(entered).isEmpty();
    assertThat(link.get()).isNull();
    assertThat(run.unreleased).hasSize(2);
    assertThat(run.game.countActors()).isEqualTo(2);
    assertThat(run.get("keep", "gate").health()).isEqualTo(12);
  }

  @Test
  void theMapIsReadOnceForManyVisits() {
    Link<Actor> link = toGate();
    link.visit(it -> it.health(1));
    Integer reads = maps.reads.get("keep");

    for (int i = 0; i < 5; i++) {
      link.visit(it -> it.health(2));
    }

    assertThat(maps.reads).containsEntry("keep", reads);
  }

  @Test
  void aVisitMayVisitFurtherAndChangeLinks() {
    Actor dog = run.get("hub", "dog");

    toGate()
        .visit(
            it -> {
              assertThat(it.far().visit(chest -> chest.health(3))).isTrue();
              it.friend(dog);
            });

    run = run.restart();
    assertThat(run.get("vault", "chest").health()).isEqualTo(3);
    assertThat(run.get("hub", "dog")).isSameInstanceAs(run.get("keep", "gate").friend());
  }

  @Test
  void aVisitThatThrowsKeepsNothingNotEvenOfItsOwnVisits() {
    Link<Actor> link = toGate();
    String before = run.manager.saveProgress();

    assertThrows(
        ArithmeticException.class,
        () ->
            link.visit(
                it -> {
                  it.far().visit(chest -> chest.health(3));
                  it.health(4);
                  it.far().set(null);
                  run.levels.destroy(it);
                  throw new ArithmeticException();
                }));

    assertThat(run.manager.saveProgress()).isEqualTo(before);
    assertThat(run.unreleased).hasSize(2);
  }

  @Test
  void aDeadTargetIsNotVisited() {
    run.levels.destroy(run.wholeOf(run.get("keep", "gate")));
    unload("keep");

    assertThat(toGate().visit(it -> it.health(0))).isFalse();
  }

  @Test
  void aVisitFollowsAMove() {
    run.levels.move(run.wholeOf(run.get("keep", "gate")), run.levels.load("vault"));
    run = run.restart();

    assertThat(toGate().visit(it -> it.health(3))).isTrue();

    run.levels.load("vault");
    assertThat(requireNonNull(toGate().get()).health()).isEqualTo(3);
  }

  @Test
  void anObjectThatIsFoundAtAnyPointOfAnUnloadCanBeAssignedInAVisit() {
    run.manager.setFrameBudget(1, TimeUnit.NANOSECONDS);
    LinkAddress address = run.addressOf("keep", "rat");
    for (int frames = 0; ; frames++) {
      Future<?> job = run.levels.unloadInBackground(run.levels.load("keep"));
      for (int frame = 0; frame < frames; frame++) {
        run.frame();
      }
      Actor found = run.manager.find(address, Actor.class);
      if (found == null) {
        return;
      }
      run.manager.visit(run.addressOf("keep", "gate"), Actor.class, it -> it.friend(found));
      while (!job.isDone()) {
        run.frame();
      }
      assertThat(run.get("keep", "gate").friend()).isSameInstanceAs(run.get("keep", "rat"));
      run.get("keep", "gate").friend(null);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aVisitMayMeetItsLevelAtAnyPointOfALoadOrAnUnload(boolean loading) {
    Link<Actor> link = toGate();
    run.manager.setFrameBudget(1, TimeUnit.NANOSECONDS);
    int visits = 0;

    for (boolean done = false; !done; ) {
      Future<?> job =
          loading
              ? run.levels.loadInBackground("keep", Runnable::run)
              : run.levels.unloadInBackground(run.levels.load("keep"));
      for (int frame = 0; frame < visits && !job.isDone(); frame++) {
        run.frame();
      }
      done = job.isDone();
      assertThat(link.visit(it -> it.health(it.health() + 1))).isTrue();
      visits++;
      while (!job.isDone()) {
        run.frame();
      }
      assertThat(run.get("keep", "gate").health()).isEqualTo(10 + visits);
      unload("keep");
    }

    assertThat(visits).isGreaterThan(2);
  }
}
