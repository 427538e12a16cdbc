package dev.scenelink.runtime.play;

import static com.google.common.truth.Truth.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares random play with a model, in every kind of engine. {@code -Dseeds=N} plays longer. */
class PlaythroughTest {
  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("seeds", 24));
  }

  /** An engine whose scenes are saved. */
  private static Game.Kind files(int seed) {
    return new Game.Kind(seed % 2 == 0, seed / 2 % 2 == 0, seed % 3 == 0, seed % 3 == 1, false);
  }

  /** An engine whose scenes are read-only. */
  private static Game.Kind levels(int seed) {
    return new Game.Kind(seed % 2 == 0, seed / 2 % 2 == 0, false, true, true);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void scenesThatAreSavedMatchTheModel(int seed) {
    play(new Playthrough(files(seed), seed), 300);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void levelsAndTheirProgressMatchTheModel(int seed) {
    play(new Playthrough(levels(seed), seed), 300);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void noLinkIsLostWhicheverCallIntoTheGameThrows(int seed) {
    int calls = 0;
    boolean tripped = true;
    // A save makes thousands of calls, so after the first forty only some are tried.
    for (; tripped; calls += 1 + calls / 40 * 7) {
      Playthrough play = new Playthrough(seed % 5 == 0 ? levels(seed) : files(seed), seed);
      play(play, 8);
      tripped = play.stepWithFault(calls, (calls + seed) % 2 == 0);
    }
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aSaveThatFailsAtAnyStepLosesNoObjectAndNoLink(int seed) {
    Playthrough play = new Playthrough(files(seed), seed);
    for (int round = 0; round < 8; round++) {
      play.loadAndSaveAll();
      for (int i = 0; i < 4; i++) {
        play.edit();
      }
      int steps = 0;
      while (play.crashWhileSaving(steps)) {
        steps++;
      }
      assertThat(steps).isAtLeast(8);
    }
  }

  private static void play(Playthrough play, int steps) {
    for (int i = 0; i < steps; i++) {
      play.step();
    }
  }
}
