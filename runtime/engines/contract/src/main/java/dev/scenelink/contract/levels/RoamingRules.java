package dev.scenelink.contract.levels;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.levels.Level;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelPlace;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.Link;
import dev.scenelink.runtime.LinkException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Travelling and streaming. */
abstract class RoamingRules extends Castle {
  RoamingRules(Function<CrossSceneReferenceManager, LevelGame> engine) {
    super(engine);
  }

  private List<String> loaded() {
    return run.levels.loaded().stream().map(Level::name).toList();
  }

  private void streamAt(float x) {
    for (int frame = 0; frame < 5; frame++) {
      run.game.frame(() -> run.levels.stream(x, 50, 20, 60, Runnable::run));
    }
  }

  @Test
  void travellingFromWithinAnUpdateLeavesOnlyTheTargetsLevelAndTakesObjectsAlong() {
    run.levels.load("vault");
    Link<Actor> portal = run.get("hub", "lever").far();
    Actor dog = run.get("hub", "dog");
    List<Actor> reached = new ArrayList<>();

    run.game.frame(() -> reached.add(run.levels.travel(portal, dog)));

    assertThat(loaded()).containsExactly("keep");
    assertThat(reached).containsExactly(run.get("keep", "gate"));
    assertThat(run.levels.load("keep").all(Actor.class)).contains(dog);
    assertThat(run.game.countActors()).isEqualTo(3);
    assertThat(run.namesIn("hub")).containsExactly("lever");
  }

  @Test
  void aWarpLeadsToAPlaceThatIsNoObjectOfTheEngineAndThatTheProgressKeeps() {
    lever.exit = "keep";
    Link<LevelPlace> exit = run.get("hub", "lever").exit();
    Actor dog = run.get("hub", "dog");
    List<LevelPlace> reached = new ArrayList<>();

    run.game.frame(() -> reached.add(run.levels.travel(exit, dog)));
    dog.exit().set(reached.get(0));
    run.get("keep", "rat").exit().setAddress(reached.get(0).address());
    run.frame();

    assertThat(loaded()).containsExactly("keep");
    assertThat(run.game.countActors()).isEqualTo(3);
    assertThat(dog.exit().get()).isEqualTo(reached.get(0));
    assertThat(run.problems).isEmpty();
    run = run.restart();
    assertThat(run.get("keep", "rat").exit().get()).isEqualTo(reached.get(0));
  }

  @Test
  void aJourneyThatFailsLeavesTheOldLevelsStanding() {
    Link<Actor> portal = run.get("hub", "lever").far();
    run.failing = "rat";
    assertThrows(LevelException.class, () -> run.levels.travel(portal));
    run.failing = "";
    run.leftOut = "gate";

    assertThat(assertThrows(LinkException.class, () -> run.levels.travel(portal)))
        .hasMessageThat()
        .contains("Nobody travelled");

    assertThat(loaded()).containsExactly("hub");
    assertThat(run.game.countActors()).isEqualTo(2);
    run.problems.clear();
  }

  @Test
  void streamingLoadsWhatIsNearAndUnloadsWhatIsFar() {
    streamAt(50);
    assertThat(loaded()).containsExactly("hub");
    streamAt(90);
    assertThat(loaded()).containsExactly("hub", "keep");
    streamAt(150);
    assertThat(loaded()).containsExactly("hub", "keep");
    streamAt(190);
    assertThat(loaded()).containsExactly("keep", "vault");
  }

  @Test
  void aLevelThatFailsToStreamIsTriedAndReportedOnce() {
    streamAt(50);
    maps.damaged.add("keep");
    streamAt(90);
    Integer reads = maps.reads.get("keep");

    streamAt(90);

    assertThat(maps.reads).containsEntry("keep", reads);
    assertWarned("keep.tmx");
  }

  @Test
  void theHomeOfAGuestIsReadOnTheExecutor() {
    run.levels.move(run.wholeOf(run.get("keep", "rat")), run.levels.load("hub"));
    run = run.restart();
    Deque<Runnable> worker = new ArrayDeque<>();

    Future<Level> hub = run.levels.loadInBackground("hub", worker::add);
    while (!hub.isDone()) {
      Map<String, Integer> reads = Map.copyOf(maps.reads);
      run.frame();
      assertThat(maps.reads).isEqualTo(reads);
      if (!worker.isEmpty()) {
        worker.remove().run();
      }
    }

    assertThat(run.namesIn("hub")).containsExactly("lever", "dog", "rat");
  }
}
