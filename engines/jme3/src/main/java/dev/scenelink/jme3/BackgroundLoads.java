package dev.scenelink.jme3;

import com.jme3.scene.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The scenes that other threads are reading, to be loaded on the render thread. */
final class BackgroundLoads {
  private static final Logger LOG = Logger.getLogger(SceneLinkState.class.getName());

  private final SceneLinkState scenes;
  private final Set<CompletableFuture<Node>> results =
      Collections.newSetFromMap(new IdentityHashMap<>());

  BackgroundLoads(SceneLinkState scenes) {
    this.scenes = scenes;
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Every failure ends up in the result.
  CompletableFuture<Node> start(String asset, Executor executor) {
    CompletableFuture<Node> result = new CompletableFuture<>();
    CompletableFuture<Node> reading =
        CompletableFuture.supplyAsync(() -> scenes.read(asset), executor);
    reading.whenCompleteAsync((scene, e) -> finish(asset, reading, result), scenes.manager()::post);
    results.add(result);
    return result;
  }

  void cancelAll() {
    List<CompletableFuture<Node>> pending = new ArrayList<>(results);
    results.clear();
    pending.forEach(result -> result.cancel(false));
  }

  @SuppressWarnings("CollectionUndefinedEquality") // The set compares by identity.
  private void finish(
      String asset, CompletableFuture<Node> reading, CompletableFuture<Node> result) {
    results.remove(result);
    if (result.isDone()) {
      return;
    }
    try {
      result.complete(scenes.load(reading.join()));
    } catch (RuntimeException e) {
      Throwable failure = e instanceof CompletionException ? e.getCause() : e;
      LOG.log(Level.WARNING, failure, () -> asset + " was not loaded.");
      result.completeExceptionally(failure);
    }
  }
}
