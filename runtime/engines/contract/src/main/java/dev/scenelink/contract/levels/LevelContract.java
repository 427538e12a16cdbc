package dev.scenelink.contract.levels;

import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What {@code Levels} must do, for plain objects and in every engine. */
public abstract class LevelContract {
  /** For an engine's test class. */
  protected LevelContract() {}

  /** Starts the engine with this manager. */
  protected abstract LevelGame start(CrossSceneReferenceManager manager);

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("seeds", 8));
  }

  /** {@code -Dseeds=N} plays longer. */
  @ParameterizedTest
  @MethodSource("seeds")
  void aGameThatStreamsVisitsAndRestartsEndsAsOneThatKeptEveryLevelLoaded(int seed) {
    new Playthrough(this::start, seed).play(250);
  }

  @Nested
  final class Remembering extends RememberingRules {
    Remembering() {
      super(LevelContract.this::start);
    }
  }

  @Nested
  final class ComingAndGoing extends ComingAndGoingRules {
    ComingAndGoing() {
      super(LevelContract.this::start);
    }
  }

  @Nested
  final class Visiting extends VisitingRules {
    Visiting() {
      super(LevelContract.this::start);
    }
  }

  @Nested
  final class Roaming extends RoamingRules {
    Roaming() {
      super(LevelContract.this::start);
    }
  }
}
