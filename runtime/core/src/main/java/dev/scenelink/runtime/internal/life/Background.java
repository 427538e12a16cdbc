package dev.scenelink.runtime.internal.life;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.adapter.FrameBudget;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Loading;
import dev.scenelink.runtime.internal.link.FrameJob;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.model.Host;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.scene.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Runs loads and unloads over frames, as the game drains its manager. */
final class Background {
  private static final int MOST_REMEMBERED = 64;

  private final World world;
  private final Linking linking;
  private final Sources sources;
  private final Set<Job> jobs = new LinkedHashSet<>();

  /** A game that streams asks for a bad scene again in every frame. */
  private final Set<String> reported = new HashSet<>();

  Background(World world, Sources sources) {
    this.world = world;
    this.linking = world.linking;
    this.sources = sources;
  }

  /** Any thread may call. */
  Loading load(Host host, Callable<LiveScene> read, Executor executor, Loading.Outcome outcome) {
    Arrival job = new Arrival(host, read, executor, outcome);
    if (job.begin()) {
      try {
        executor.execute(job::read);
      } catch (RuntimeException refused) {
        job.end();
        throw refused;
      }
    }
    return job;
  }

  void unload(LoadedScene scene, Loading.Outcome outcome) {
    Departure job = new Departure(Unload.of(world, scene), outcome);
    if (job.begin()) {
      linking.posted.add(job);
    }
  }

  /** Cancels the loads of one engine or of all, and finishes their unloads at once. */
  void stop(@Nullable Host host) {
    List<Job> all;
    synchronized (jobs) {
      all = new ArrayList<>(jobs);
    }
    for (Job job : all) {
      if (host == null || job.host == host) {
        job.stop();
      }
    }
  }

  /** Finishes the unloading of the scenes that have the name of one that is about to load. */
  static void makeWayFor(World world, LoadedScene scene) {
    for (LoadedScene other : world.scenes.named(scene.key.name)) {
      if (other.job instanceof Unload && other != scene) {
        ((Unload) other.job).advance(FrameBudget.UNLIMITED);
      }
    }
  }

  private abstract class Job implements FrameJob {
    final Host host;
    final Loading.Outcome outcome;
    volatile boolean ended;

    Job(Host host, Loading.Outcome outcome) {
      this.host = host;
      this.outcome = outcome;
    }

    final boolean begin() {
      synchronized (jobs) {
        jobs.add(this);
      }
      if (linking.registrar.isClosed()) {
        stop();
      }
      return !ended;
    }

    /** Returns whether it had not ended before. */
    final boolean end() {
      ended = true;
      synchronized (jobs) {
        return jobs.remove(this);
      }
    }

    abstract void stop();
  }

  private final class Arrival extends Job implements Loading {
    private final Callable<LiveScene> reader;
    private final Executor executor;

    /** What the executor has made, until the manager's thread takes it. */
    private volatile @Nullable Load read;

    private volatile @Nullable Throwable failure;
    private volatile boolean cancelled;
    private @Nullable Load load;
    private boolean isAdvancing;

    Arrival(Host host, Callable<LiveScene> reader, Executor executor, Loading.Outcome outcome) {
      super(host, outcome);
      this.reader = reader;
      this.executor = executor;
    }

    void read() {
      onExecutor(() -> read = new Load(world, sources, (LoadedScene) reader.call(), false));
    }

    private void onExecutor(Callable<?> work) {
      try {
        if (!ended && !cancelled) {
          work.call();
        }
      } catch (Throwable thrown) {
        failure = thrown;
      }
      linking.posted.add(this);
    }

    @Override
    public boolean advance(FrameBudget budget) {
      if (ended || isAdvancing) {
        return true;
      }
      boolean[] loaded = {false};
      try {
        if (failure == null && !cancelled && load == null && sendErrand()) {
          return true; // It is posted again when that is done.
        } else if (failure == null && !cancelled) {
          step(() -> loaded[0] = requireNonNull(load).advance(budget));
        }
      } catch (Throwable thrown) {
        failure = thrown;
      }
      if (failure == null && !cancelled) {
        if (loaded[0]) {
          succeed();
        }
        return loaded[0];
      }
      // A scene that got as far as being loaded must not be seen for even one frame.
      if (!takeOut(load != null && load.scene.isLoaded() ? FrameBudget.UNLIMITED : budget)) {
        return false;
      }
      fail(true);
      return true;
    }

    private boolean sendErrand() {
      load = requireNonNull(read);
      linking.batch.group(() -> makeWayFor(world, requireNonNull(load).scene));
      Runnable errand = load.errand();
      if (errand != null) {
        executor.execute(
            () ->
                onExecutor(
                    () -> {
                      errand.run();
                      return null;
                    }));
      }
      return errand != null;
    }

    private void step(Runnable step) {
      isAdvancing = true;
      try {
        linking.batch.group(
            () -> {
              LoadedScene scene = requireNonNull(load).scene;
              makeWayFor(world, scene);
              linking.registrar.checkFree(scene.targets);
              step.run();
            });
      } finally {
        isAdvancing = false;
      }
    }

    @Override
    public void finish() {
      if (ended || isAdvancing) {
        return; // A spawner may ask for the very scene that it is making.
      }
      try {
        load = load != null ? load : read;
        load = load != null ? load : new Load(world, sources, (LoadedScene) reader.call(), false);
      } catch (Throwable thrown) {
        throw refuse(thrown);
      }
      linking.batch.group(
          () -> {
            try {
              if (!ended) {
                step(() -> requireNonNull(load).advance(FrameBudget.UNLIMITED));
              }
            } catch (Throwable thrown) {
              throw refuse(thrown);
            }
            succeed();
          },
          () -> takeOut(FrameBudget.UNLIMITED));
    }

    private RuntimeException refuse(Throwable thrown) {
      failure = thrown;
      takeOut(FrameBudget.UNLIMITED);
      fail(false);
      if (thrown instanceof Error) {
        throw (Error) thrown;
      }
      return thrown instanceof RuntimeException
          ? (RuntimeException) thrown
          : new LinkException(String.valueOf(thrown.getMessage()), thrown);
    }

    private void succeed() {
      if (end() && !outcome.done(requireNonNull(load).scene)) {
        takeOut(FrameBudget.UNLIMITED);
      }
    }

    private boolean takeOut(FrameBudget budget) {
      boolean[] gone = {true};
      try {
        if (load != null) {
          linking.batch.group(
              () -> gone[0] = Unload.of(world, requireNonNull(load).scene).advance(budget));
        }
      } catch (RuntimeException thrown) {
        failure = failure != null ? failure : thrown;
      }
      return gone[0];
    }

    private void fail(boolean reports) {
      Throwable thrown = failure;
      if (!end()) {
        return;
      }
      outcome.failed(thrown);
      if (reported.size() > MOST_REMEMBERED) {
        reported.clear();
      }
      if (thrown != null && reports && !cancelled && reported.add(thrown.toString())) {
        String cause = thrown.getMessage() != null ? thrown.getMessage() : thrown.toString();
        linking.batch.group(
            () -> linking.events.warn("A load in the background has failed. " + cause));
      }
    }

    @Override
    public void cancel() {
      cancelled = true;
    }

    @Override
    void stop() {
      cancelled = true;
      takeOut(FrameBudget.UNLIMITED);
      fail(false);
    }
  }

  private final class Departure extends Job {
    private final Unload unload;

    Departure(Unload unload, Loading.Outcome outcome) {
      super(unload.scene.host, outcome);
      this.unload = unload;
    }

    @Override
    public boolean advance(FrameBudget budget) {
      boolean[] gone = {true};
      try {
        if (!ended && unload.scene.state != LoadedScene.State.CLOSED) {
          linking.batch.group(() -> gone[0] = unload.advance(budget));
        }
      } catch (Throwable thrown) {
        if (end()) {
          outcome.failed(thrown);
        }
        // If it was the problem handler that threw, the scene must still go.
        linking.batch.group(() -> unload.advance(FrameBudget.UNLIMITED));
        return true;
      }
      if (gone[0] && end()) {
        outcome.done(unload.scene);
      }
      return gone[0];
    }

    @Override
    void stop() {
      advance(FrameBudget.UNLIMITED);
    }
  }
}
