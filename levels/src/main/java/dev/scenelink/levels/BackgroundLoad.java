package dev.scenelink.levels;

import dev.scenelink.io.BackgroundLoader;
import dev.scenelink.runtime.FrameBudget;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Runs a level's load over frames. The game may finish that load at once in between. */
final class BackgroundLoad implements BackgroundLoader.Steps<Level> {
  private final LevelLoad load;
  private final Executor executor;
  private final Level level;

  /** Reads the level, and so is called on the executor. */
  BackgroundLoad(LevelLoad load, Executor executor) {
    this.load = load;
    this.executor = executor;
    this.level = load.read();
  }

  @Override
  public @Nullable Level advance(FrameBudget budget) {
    if (load.failure != null) {
      throw new CompletionException(load.failure);
    }
    return load.advance(budget, executor) ? level : null;
  }

  @Override
  public boolean abandon(FrameBudget budget) {
    return load.isWantedNow || load.abandon(budget);
  }
}
