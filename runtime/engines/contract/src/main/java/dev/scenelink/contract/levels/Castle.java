package dev.scenelink.contract.levels;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.contract.levels.Maps.Drawing;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;

/** Three maps. Both links of the hub's lever lead to the keep's gate, whose far link leads on. */
abstract class Castle {
  final Maps maps = new Maps();
  final Drawing lever = maps.draw("hub", "lever");
  final Drawing gate = maps.draw("keep", "gate");
  final Drawing rat = maps.draw("keep", "rat");
  Run run;

  Castle(Function<CrossSceneReferenceManager, LevelGame> engine) {
    maps.draw("hub", "dog");
    lever.friend = gate;
    lever.far = gate;
    gate.far = maps.draw("vault", "chest");
    run = new Run(maps, engine);
  }

  void unload(String level) {
    run.levels.unload(run.levels.load(level));
  }

  /** Asserts that one warning has been given, and what it says. */
  void assertWarned(String pattern) {
    assertThat(run.warnings).hasSize(1);
    assertThat(run.warnings.remove(0)).containsMatch(pattern);
  }

  @AfterEach
  void nothingWentUnnoticedAndNothingLeaks() {
    assertThat(run.warnings).isEmpty();
    assertThat(run.problems).isEmpty();
    run.levels.close();
    assertThat(run.unreleased).isEmpty();
    assertThat(run.game.countActors()).isEqualTo(0);
  }
}
