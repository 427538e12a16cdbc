package dev.scenelink.benchmarks.levels;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.scenelink.benchmarks.Figures;
import dev.scenelink.benchmarks.Heap;
import dev.scenelink.benchmarks.levels.Maps.Links;
import dev.scenelink.benchmarks.levels.Maps.Thing;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.Levels;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.locks.LockSupport;

/**
 * A walker crosses 1,000 levels of 1,000 linked objects, row by row, in 10,000 frames. Levels
 * stream in and out by distance, and one object is destroyed in each level that arrives.
 */
final class WholeGame {
  static final int BUDGET = 2;

  private static final int LEVELS = 1_000;
  private static final int FRAMES = 10_000;

  /** Shorter than a real frame, so that the run takes half a minute. */
  private static final long FRAME_NANOS = 2_500_000;

  private final CrossSceneReferenceManager manager = new CrossSceneReferenceManager();
  private final Levels levels = new Maps(LEVELS, 1_000, Links.FIELD).openWith(manager);
  private final ThreadPoolExecutor worker;
  private final Set<String> asked = new HashSet<>();
  private final Set<String> seen = new HashSet<>();
  private int loads;

  WholeGame(ThreadPoolExecutor worker) {
    this.worker = worker;
    manager.setFrameBudget(BUDGET, MILLISECONDS);
    manager.setProblemHandler(
        problem -> {
          throw new AssertionError(problem.toString());
        });
  }

  void measure(Figures figures) {
    long heapBefore = Heap.live(levels);
    Frames frames = new Frames();
    for (int frame = 0; frame < FRAMES; frame++) {
      long end = System.nanoTime() + FRAME_NANOS;
      float along = frame * (float) LEVELS / FRAMES;
      int row = (int) along / Maps.IN_A_ROW;
      float column = row % 2 == 0 ? along % Maps.IN_A_ROW : Maps.IN_A_ROW - along % Maps.IN_A_ROW;
      frames.play(() -> stream(column * Maps.SIZE, (row + 0.5f) * Maps.SIZE));
      do { // The walker waits for the executor, as a real game would.
        LockSupport.parkNanos(Math.max(end - System.nanoTime(), 100_000));
      } while (worker.getQueue().size() > 3);
    }
    Frames.Times own = frames.own();
    Frames.Times clock = frames.clock();
    String from = seen.size() + " levels seen in " + loads + " loads; by the clock %.1f ms";
    figures.atMost(
        "Whole game: 99.9th percentile frame, ms",
        own.percentile(99.9),
        2 * BUDGET,
        String.format(Locale.ROOT, from, clock.percentile(99.9)));
    figures.atMost(
        "Whole game: worst frame, ms",
        own.worst(),
        2 * BUDGET,
        String.format(Locale.ROOT, from, clock.worst()));
    figures.report(
        "Whole game: heap at the end, MB",
        (Heap.live(levels) - heapBefore) / 1e6,
        levels.loaded().size()
            + " levels loaded; the progress has "
            + manager.saveProgress().length()
            + " characters");
  }

  @SuppressWarnings("FutureReturnValueIgnored") // A failure shows in the count of levels seen.
  private void stream(float x, float y) {
    for (LevelInfo info : levels.project().levels()) {
      float distance = info.distanceTo(x, y);
      if (distance < Maps.SIZE && asked.add(info.id())) {
        levels.loadInBackground(info.id(), worker).thenAccept(this::arrive);
      }
    }
    for (Level level : levels.loaded()) {
      if (level.info().distanceTo(x, y) > 1.4 * Maps.SIZE) {
        asked.remove(level.id());
        levels.unloadInBackground(level);
      }
    }
    manager.drain();
  }

  private void arrive(Level level) {
    loads++;
    seen.add(level.id());
    levels.destroy(level.all(Thing.class).get(0));
  }
}
