package dev.scenelink.io;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.FrameBudget;
import dev.scenelink.runtime.FrameJob;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Reads scenes on other threads, and loads and unloads them on the game's thread within the
 * manager's frame budget.
 *
 * <p>Every result completes: with the scene, with whatever was thrown, or by being cancelled.
 * Closing the manager cancels them. They complete on the game's thread, so it must never wait for
 * one.
 */
public final class BackgroundLoader {
  /**
   * What the game's thread has to do to load a scene that has been read. Each call is one batch.
   *
   * @param <S> the scene
   */
  public interface Steps<S> {
    /** Does as much as fits. Returns the scene once it is loaded, and until then null. */
    @Nullable S advance(FrameBudget budget);

    /**
     * Takes out as much as fits of what {@link #advance} has added, unloading the scene if it was
     * loaded, and returns whether nothing is left. It is called only if {@code advance} was, and
     * the load then failed or was cancelled.
     */
    boolean abandon(FrameBudget budget);
  }

  private final CrossSceneReferenceManager manager;
  private final Set<Job> inFlight = new LinkedHashSet<>();

  /** A loader whose work is done as the game drains this manager. */
  public BackgroundLoader(CrossSceneReferenceManager manager) {
    this.manager = requireNonNull(manager, "manager");
  }

  /**
   * Calls {@code read} on the executor, and then takes its steps. Any thread may call. Cancelling
   * the result before it completes leaves the scene unloaded.
   */
  public <S> CompletableFuture<S> load(Callable<? extends Steps<S>> read, Executor executor) {
    Load<S> load = new Load<>();
    load.begin();
    try {
      executor.execute(() -> load.read(read));
    } catch (RuntimeException refused) {
      load.end();
      throw refused;
    }
    return load.result;
  }

  /**
   * Calls {@code slice} as one batch in each frame, until it says that the scene is gone.
   * Cancelling the result does not stop that.
   */
  public CompletableFuture<Void> unload(Predicate<FrameBudget> slice) {
    Unload unload = new Unload(slice);
    unload.begin();
    unload.queue();
    return unload.result;
  }

  /**
   * Cancels the loads in flight, and finishes the unloads at once. Call it on the game's thread.
   */
  public void cancelAll() {
    List<Job> jobs;
    synchronized (inFlight) {
      jobs = new ArrayList<>(inFlight);
    }
    jobs.forEach(Job::cancel);
  }

  private abstract class Job implements FrameJob {
    private final Runnable onClose = this::cancel;
    volatile boolean ended;

    final void begin() {
      synchronized (inFlight) {
        inFlight.add(this);
      }
      manager.addCloseListener(onClose);
    }

    final void queue() {
      if (!ended) {
        manager.spread(this);
      }
    }

    final void end() {
      ended = true;
      manager.removeCloseListener(onClose);
      synchronized (inFlight) {
        inFlight.remove(this);
      }
    }
  }

  private final class Load<S> extends Job {
    final CompletableFuture<S> result = new CompletableFuture<>();
    private @Nullable Steps<S> steps;
    private @Nullable Throwable failure;
    private @Nullable S scene;
    private boolean hasAdded;

    void read(Callable<? extends Steps<S>> read) {
      if (result.isDone()) {
        end();
        return;
      }
      try {
        steps = read.call();
      } catch (Throwable thrown) {
        failure = thrown;
      }
      queue();
    }

    @Override
    public boolean advance(FrameBudget budget) {
      if (ended) {
        return true;
      }
      if (failure == null && !result.isDone()) {
        try {
          hasAdded = true;
          manager.batch(() -> scene = requireNonNull(steps).advance(budget));
        } catch (Throwable thrown) {
          failure = thrown;
        }
        if (failure == null && scene == null) {
          return false;
        } else if (failure == null && !result.isDone() && deliver(requireNonNull(scene))) {
          return true;
        }
      }
      // A scene that got as far as being loaded must not be seen for even one frame.
      return giveUp(scene != null ? FrameBudget.UNLIMITED : budget);
    }

    /** What the game has chained to the result may shut the adapter down, and so cancel this. */
    private boolean deliver(S loaded) {
      end();
      hasAdded = false;
      hasAdded = !result.complete(loaded);
      return !hasAdded;
    }

    private boolean giveUp(FrameBudget budget) {
      try {
        if (hasAdded) {
          manager.batch(() -> hasAdded = !requireNonNull(steps).abandon(budget));
        }
      } catch (Throwable thrown) {
        hasAdded = false;
        if (failure == null) {
          failure = thrown;
        }
      }
      if (hasAdded) {
        return false;
      }
      end();
      if (failure != null) {
        result.completeExceptionally(failure);
      }
      return true;
    }

    @Override
    public void cancel() {
      result.cancel(false);
      giveUp(FrameBudget.UNLIMITED);
    }
  }

  private final class Unload extends Job {
    final CompletableFuture<Void> result = new CompletableFuture<>();
    private final Predicate<FrameBudget> slice;
    private boolean gone;

    Unload(Predicate<FrameBudget> slice) {
      this.slice = slice;
    }

    @Override
    public boolean advance(FrameBudget budget) {
      if (ended) {
        return true;
      }
      try {
        manager.batch(() -> gone = slice.test(budget));
      } catch (Throwable thrown) {
        // If it was the problem handler that threw, the scene must still go.
        if (result.completeExceptionally(thrown) && !gone) {
          return advance(FrameBudget.UNLIMITED);
        }
        gone = true;
      }
      if (gone) {
        end();
        result.complete(null);
      }
      return gone;
    }

    @Override
    public void cancel() {
      advance(FrameBudget.UNLIMITED);
    }
  }
}
