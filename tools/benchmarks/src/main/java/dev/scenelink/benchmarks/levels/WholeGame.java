package dev.scenelink.benchmarks.levels;

import static dev.scenelink.benchmarks.Figures.text;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.scenelink.benchmarks.Figures;
import dev.scenelink.benchmarks.Heap;
import dev.scenelink.benchmarks.levels.Maps.Door;
import dev.scenelink.benchmarks.levels.Maps.Links;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.Levels;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.locks.LockSupport;

/**
 * A walker crosses 1,000 levels of 1,000 typed, linked objects, row by row, in 10,000 frames, and
 * they stream in and out. In each new level it opens one door and destroys another, and opens a
 * third in a far level by a visit.
 */
final class WholeGame {
  static final int BUDGET = 2;
  private static final int LEVELS = 1_000;
  private static final int FRAMES = 10_000;

  /** Shorter than a real frame, so that the run takes half a minute. */
  private static final long FRAME_NANOS = 2_500_000;

  private final CrossSceneReferenceManager manager = new CrossSceneReferenceManager();
  private final Levels levels = new Maps(LEVELS, 1_000, Links.TYPED).openWith(manager);
  private final ThreadPoolExecutor worker;
  private final BitSet seen = new BitSet();
  private final Frames frames = new Frames();
  private final Frames deeds = new Frames();

  WholeGame(ThreadPoolExecutor worker) {
    this.worker = worker;
    manager.setFrameBudget(BUDGET, MILLISECONDS);
    manager.setProblemHandler(
        problem -> {
          throw new AssertionError(problem.toString());
        });
  }

  void measure(Figures figures) {
    new WholeGame(worker).walk(FRAMES / 5); // A first game loads classes, and warms the JIT.
    long heapBefore = Heap.live(levels);

    walk(FRAMES);
    long heapAfter = Heap.live(levels);

    Frames.Times own = frames.own();
    Frames.Times clock = frames.clock();
    figures.report(
        "Whole game: streaming in the 99.9th percentile frame, ms",
        own.percentile(99.9),
        text("%d levels seen; by the clock %.1f ms", seen.cardinality(), clock.percentile(99.9)));
    figures.atMost(
        "Whole game: streaming in the worst frame, ms",
        own.worst(),
        2.1,
        text("by the clock %.1f ms", clock.worst()));
    Frames.Times done = deeds.own();
    figures.report(
        "Whole game: a death, a change and the first visit to a map, median ms",
        done.percentile(50),
        text("99th percentile %.1f ms", done.percentile(99)));
    figures.report(
        "Whole game: heap at the end, MB",
        (heapAfter - heapBefore) / 1e6,
        text(
            "%d levels loaded; the progress has %d characters",
            levels.loaded().size(), manager.saveProgress().length()));
  }

  private void walk(int count) {
    for (int frame = 0; frame < count; frame++) {
      long end = System.nanoTime() + FRAME_NANOS;
      float along = frame * (float) LEVELS / FRAMES;
      int row = (int) along / Maps.IN_A_ROW;
      float column = row % 2 == 0 ? along % Maps.IN_A_ROW : Maps.IN_A_ROW - along % Maps.IN_A_ROW;
      float x = column * Maps.SIZE;
      float y = (row + 0.5f) * Maps.SIZE;
      frames.play(() -> levels.stream(x, y, 0.99f * Maps.SIZE, 1.4f * Maps.SIZE, worker));
      for (Level level : levels.loaded()) {
        int number = Integer.parseInt(level.name());
        if (!seen.get(number)) {
          seen.set(number);
          List<Door> doors = level.all(Door.class);
          deeds.play(() -> act(doors));
        }
      }
      do { // The walker waits for the executor, as a real game would.
        LockSupport.parkNanos(Math.max(end - System.nanoTime(), 100_000));
      } while (worker.getQueue().size() > 3);
    }
  }

  private void act(List<Door> doors) {
    doors.get(1).open = true;
    levels.destroy(doors.get(2));
    if (!doors.get(0).far.visit(far -> far.open = true)) {
      throw new AssertionError("The far door was not found.");
    }
  }
}
