package dev.scenelink.levels;

import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Loading;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The future of a level's background load. All else knows it only as an outcome, so a game that
 * asks for none runs where there are no futures, as under TeaVM and on Android 5.
 */
final class LevelFuture implements Loading.Outcome {
  private final Level level;
  private final CompletableFuture<Level> future = new CompletableFuture<>();

  private LevelFuture(Level level) {
    this.level = level;
  }

  /** The one future of a level that has been started. */
  static CompletableFuture<Level> of(Level level, LevelsInPlay inPlay) {
    if (level.loading == null && !level.isLeaving) {
      return CompletableFuture.completedFuture(level);
    } else if (level.future instanceof LevelFuture) {
      return ((LevelFuture) level.future).future;
    }
    LevelFuture made = new LevelFuture(level);
    level.future = made;
    CompletableFuture<Level> unused =
        made.future.whenComplete(
            (loaded, failure) -> {
              if (made.future.isCancelled()) {
                inPlay.cancel(level);
              }
            });
    if (level.isLeaving) {
      level.abort(); // The manager is closed.
    }
    return made.future;
  }

  @Override
  public boolean done(LiveScene scene) {
    return future.complete(level);
  }

  @Override
  public void failed(@Nullable Throwable failure) {
    if (failure == null) {
      future.cancel(false);
    } else {
      future.completeExceptionally(failure);
    }
  }
}
