package dev.scenelink.levels;

import dev.scenelink.io.BackgroundLoader;
import dev.scenelink.runtime.FrameBudget;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Runs a level's load over frames, as two jobs: reading and spawning, and then the records and
 * linking. Other jobs go on while the executor makes the records. The game may finish the load at
 * once at any point.
 */
@SuppressWarnings("FutureReturnValueIgnored") // Every outcome reaches the result.
final class BackgroundLoad {
  /** With fewer objects, making the records takes less than waiting for another thread. */
  private static final int WORTH_A_THREAD = 200;

  private final CompletableFuture<Level> result = new CompletableFuture<>();
  private final BackgroundLoader loader;
  private final LevelLoad load;
  private final Executor executor;

  private BackgroundLoad(BackgroundLoader loader, LevelLoad load, Executor executor) {
    this.loader = loader;
    this.load = load;
    this.executor = executor;
  }

  static CompletableFuture<Level> start(
      BackgroundLoader loader, LevelLoad load, Executor executor) {
    BackgroundLoad job = new BackgroundLoad(loader, load, executor);
    job.run(() -> job.new Steps(load.read(), load.size() >= WORTH_A_THREAD));
    job.result.exceptionally(failure -> job.cleanUp());
    return job.result;
  }

  private void run(Callable<Steps> onExecutor) {
    CompletableFuture<Level> job = loader.load(onExecutor, executor);
    result.whenComplete((level, failure) -> job.cancel(false));
    job.whenComplete(
        (level, failure) -> {
          if (failure != null) {
            result.completeExceptionally(failure);
          } else if (load.isOver()) {
            result.complete(level);
          } else {
            link(level);
          }
        });
  }

  private void link(Level level) {
    try {
      run(
          () -> {
            load.record();
            return new Steps(level, false);
          });
    } catch (RuntimeException refused) {
      result.completeExceptionally(refused);
    }
  }

  /** No job abandons a load that fails or is cancelled while the executor has it. */
  private @Nullable Level cleanUp() {
    loader.unload(this::abandon);
    return null;
  }

  private boolean abandon(FrameBudget budget) {
    return load.isWantedNow || load.abandon(budget);
  }

  private final class Steps implements BackgroundLoader.Steps<Level> {
    private final Level level;
    private final boolean onlySpawns;

    Steps(Level level, boolean onlySpawns) {
      this.level = level;
      this.onlySpawns = onlySpawns;
    }

    @Override
    public @Nullable Level advance(FrameBudget budget) {
      if (load.failure != null) {
        result.completeExceptionally(load.failure);
      }
      return load.advance(budget, onlySpawns) ? level : null;
    }

    @Override
    public boolean abandon(FrameBudget budget) {
      return BackgroundLoad.this.abandon(budget);
    }
  }
}
