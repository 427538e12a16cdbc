package dev.scenelink.io;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;

/**
 * Reads scenes on other threads, and loads them on the game's thread. Any thread may call it.
 *
 * <p>Every result completes: with the scene, with whatever was thrown, or by being cancelled. A
 * load whose result has been cancelled is never made.
 */
public final class BackgroundLoader implements AutoCloseable {
  private final Executor gameThread;
  private final Set<CompletableFuture<?>> inFlight =
      Collections.newSetFromMap(new IdentityHashMap<>());
  private boolean closed;

  /** A loader that hands each load to {@code gameThread}, which is usually a manager's post. */
  public BackgroundLoader(Executor gameThread) {
    this.gameThread = gameThread;
  }

  /**
   * Calls {@code read} on the executor, and then {@code load} with its result on the game's thread.
   * The result completes there too, so the game's thread must never wait for it. After {@link
   * #close} it is cancelled at once.
   */
  @SuppressWarnings("FutureReturnValueIgnored") // Forgetting a result cannot fail.
  public <R, S> CompletableFuture<S> start(
      Callable<? extends R> read, Executor executor, Function<? super R, ? extends S> load) {
    CompletableFuture<S> result = new CompletableFuture<>();
    if (!remember(result)) {
      result.cancel(false);
      return result;
    }
    result.whenComplete((scene, failure) -> forget(result));
    try {
      executor.execute(() -> read(read, load, result));
    } catch (RuntimeException refused) {
      forget(result);
      throw refused;
    }
    return result;
  }

  /** Cancels the loads that are in flight. Later ones are made as usual. */
  public void cancelAll() {
    List<CompletableFuture<?>> results;
    synchronized (inFlight) {
      results = new ArrayList<>(inFlight);
    }
    results.forEach(result -> result.cancel(false));
  }

  /** Cancels the loads that are in flight, and all later ones. */
  @Override
  public void close() {
    synchronized (inFlight) {
      closed = true;
    }
    cancelAll();
  }

  private <R, S> void read(
      Callable<? extends R> read,
      Function<? super R, ? extends S> load,
      CompletableFuture<S> result) {
    if (result.isDone()) {
      return;
    }
    Runnable finish;
    try {
      R scene = read.call();
      finish = () -> load(scene, load, result);
    } catch (Throwable failure) {
      finish = () -> result.completeExceptionally(failure);
    }
    try {
      gameThread.execute(finish);
    } catch (RuntimeException refused) {
      result.completeExceptionally(refused);
    }
  }

  private static <R, S> void load(
      R scene, Function<? super R, ? extends S> load, CompletableFuture<S> result) {
    try {
      if (!result.isDone()) {
        result.complete(load.apply(scene));
      }
    } catch (Throwable failure) {
      result.completeExceptionally(failure);
    }
  }

  private boolean remember(CompletableFuture<?> result) {
    synchronized (inFlight) {
      return !closed && inFlight.add(result);
    }
  }

  @SuppressWarnings("CollectionUndefinedEquality") // The set compares by identity.
  private void forget(CompletableFuture<?> result) {
    synchronized (inFlight) {
      inFlight.remove(result);
    }
  }
}
