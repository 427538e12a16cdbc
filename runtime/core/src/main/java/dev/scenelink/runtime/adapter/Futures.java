package dev.scenelink.runtime.adapter;

import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * Background loads and unloads as futures. They complete on the manager's thread, which must never
 * wait for one. This is a class apart, since not every platform has futures.
 */
public final class Futures {
  private Futures() {}

  /**
   * Calls {@link LinkedScenes#start}. The result is the scene's {@link LiveScene#front}. Cancelling
   * it first leaves the scene unloaded.
   */
  @SuppressWarnings("FutureReturnValueIgnored") // Cancelling does not fail.
  public static <T> CompletableFuture<T> load(
      LinkedScenes scenes, Callable<LiveScene> read, Executor executor, Class<T> front) {
    CompletableFuture<T> result = new CompletableFuture<>();
    Loading loading = scenes.start(read, executor, completing(result, front));
    result.whenComplete(
        (scene, failure) -> {
          if (result.isCancelled()) {
            loading.cancel();
          }
        });
    return result;
  }

  /** Calls {@link LinkedScenes#startUnloading}. Cancelling the result does not stop that. */
  public static CompletableFuture<Void> unload(LinkedScenes scenes, LiveScene scene) {
    CompletableFuture<Void> result = new CompletableFuture<>();
    scenes.startUnloading(scene, completing(result, null));
    return result;
  }

  private static <T> Loading.Outcome completing(
      CompletableFuture<T> result, @Nullable Class<T> front) {
    return new Loading.Outcome() {
      @Override
      public boolean done(LiveScene scene) {
        return result.complete(front == null ? null : front.cast(scene.front()));
      }

      @Override
      public void failed(@Nullable Throwable failure) {
        if (failure == null) {
          result.cancel(false);
        } else {
          result.completeExceptionally(failure);
        }
      }
    };
  }
}
