package dev.scenelink.contract;

import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.nio.file.Path;
import org.junit.jupiter.api.Nested;

/**
 * The whole contract, which each of SceneLink's own adapters keeps.
 *
 * @param <S> the engine's scene
 */
public abstract class PlayContract<S> {
  /** For an engine's test class. */
  protected PlayContract() {}

  /** Starts a game that shares nothing with earlier ones but the files in {@code folder}. */
  protected abstract PlayGame<S> start(CrossSceneReferenceManager manager, Path folder);

  @Nested
  final class Basics extends EngineContract<S> {
    @Override
    protected Game<S> start(CrossSceneReferenceManager manager, Path folder) {
      return PlayContract.this.start(manager, folder);
    }
  }

  @Nested
  final class Addresses extends AddressRules<S> {
    @Override
    protected PlayGame<S> start(CrossSceneReferenceManager manager, Path folder) {
      return PlayContract.this.start(manager, folder);
    }
  }

  @Nested
  final class Absences extends AbsenceRules<S> {
    @Override
    protected PlayGame<S> start(CrossSceneReferenceManager manager, Path folder) {
      return PlayContract.this.start(manager, folder);
    }
  }

  @Nested
  final class Moves extends MovingRules<S> {
    @Override
    protected PlayGame<S> start(CrossSceneReferenceManager manager, Path folder) {
      return PlayContract.this.start(manager, folder);
    }
  }

  @Nested
  final class Saves extends SavingRules<S> {
    @Override
    protected PlayGame<S> start(CrossSceneReferenceManager manager, Path folder) {
      return PlayContract.this.start(manager, folder);
    }
  }

  @Nested
  final class LifeCycles extends LifeCycleRules<S> {
    @Override
    protected PlayGame<S> start(CrossSceneReferenceManager manager, Path folder) {
      return PlayContract.this.start(manager, folder);
    }
  }

  @Nested
  final class Overlaps extends OverlapRules<S> {
    @Override
    protected PlayGame<S> start(CrossSceneReferenceManager manager, Path folder) {
      return PlayContract.this.start(manager, folder);
    }
  }

  @Nested
  final class Progress extends ProgressRules<S> {
    @Override
    protected PlayGame<S> start(CrossSceneReferenceManager manager, Path folder) {
      return PlayContract.this.start(manager, folder);
    }
  }
}
