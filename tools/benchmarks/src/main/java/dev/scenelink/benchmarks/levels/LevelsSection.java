package dev.scenelink.benchmarks.levels;

import static dev.scenelink.benchmarks.Figures.text;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.scenelink.benchmarks.Figures;
import dev.scenelink.benchmarks.Heap;
import dev.scenelink.benchmarks.Jmh;
import dev.scenelink.benchmarks.Section;
import dev.scenelink.benchmarks.levels.Maps.Links;
import dev.scenelink.benchmarks.levels.Maps.Thing;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.locks.LockSupport;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jol.info.GraphStats;

/** Levels of plain objects, through the calls of {@link Levels}. */
public final class LevelsSection implements Section {
  private static final int LARGE = 50_000;
  private static final int ROUNDS = 5;

  @Override
  public void measure(Figures figures, Path scratch) throws RunnerException {
    String project = System.getProperty("ldtk", "");
    if (!project.isEmpty()) {
      open(figures, project);
    }
    filling(figures);
    bytes(figures);
    smallJobs(figures);
    spawning(figures);
    ThreadPoolExecutor worker =
        new ThreadPoolExecutor(1, 1, 0, MILLISECONDS, new LinkedBlockingQueue<>());
    try {
      largeLevel(figures, worker);
      new WholeGame(worker).measure(figures);
    } finally {
      worker.shutdown();
    }
  }

  private static void open(Figures figures, String file) throws RunnerException {
    double ours =
        Jmh.median(Jmh.run(Jmh.options(OpenBenchmark.class, "levels").param("file", file)));
    double theirs =
        Jmh.median(Jmh.run(Jmh.options(OpenBenchmark.class, "jsonReader").param("file", file)));
    figures.atMost(
        "Opening the LDtk project / libGDX's JsonReader",
        ours / theirs,
        0.5,
        text("%.1f and %.1f ms", ours, theirs));
    long kept = GraphStats.parseInstance(LevelProject.open(new File(file))).totalSize();
    figures.report(
        "Heap of the open project / its file's size",
        (double) kept / new File(file).length(),
        kept + " bytes");
  }

  private static void filling(Figures figures) throws RunnerException {
    double ours = Jmh.median(Jmh.run(Jmh.options(FillBenchmark.class, "generated")));
    double theirs = Jmh.median(Jmh.run(Jmh.options(FillBenchmark.class, "byHand")));
    figures.atMost(
        "Filling four level properties / by hand",
        ours / theirs,
        1,
        text("%.0f and %.0f ns", ours, theirs));
  }

  private static void bytes(Figures figures) {
    loadedHeap(Links.LIST); // The first also loads classes.
    long without = loadedHeap(Links.NONE);
    figures.atMost(
        "Bytes a link, in a field",
        (loadedHeap(Links.FIELD) - without) / (double) LARGE,
        50,
        LARGE + " links");
    figures.atMost(
        "Bytes a link, in a list of " + Maps.SLOTS,
        (loadedHeap(Links.LIST) - without) / (double) (Maps.SLOTS * LARGE),
        160,
        Maps.SLOTS * LARGE + " links");
    figures.report("Bytes an object, with its ID and name", without / (double) LARGE, "no links");
  }

  private static long loadedHeap(Links links) {
    Levels levels = new Maps(2, LARGE / 2, links).openWith(new CrossSceneReferenceManager());
    long before = Heap.live(levels);
    levels.load("0");
    levels.load("1");
    return Heap.live(levels) - before;
  }

  private static void smallJobs(Figures figures) {
    SmallJobs small = new SmallJobs(200);
    SmallJobs large = new SmallJobs(2_000);
    for (String job : small.jobs.keySet()) {
      large.time(job);
      double alone = small.time(job);
      double crowded = large.time(job);
      figures.atMost(
          "To " + job + ", beside 2,000 levels / beside 200",
          crowded / alone,
          2,
          text("%.2f and %.2f µs", crowded, alone));
    }
  }

  private static void spawning(Figures figures) {
    CrossSceneReferenceManager manager = new CrossSceneReferenceManager();
    Levels levels = new Maps(1, LARGE, Links.FIELD).openWith(manager);
    Level level = levels.load("0");
    List<Thing> targets = level.all(Thing.class);
    List<Thing> alive = new ArrayList<>();
    Runnable frame =
        () -> {
          alive.forEach(levels::destroy);
          alive.clear();
          for (int i = 0; i < 1_000; i++) {
            alive.add(level.add(new Thing()));
            manager.link(alive.get(i), "next", targets.get(i));
          }
        };
    for (int i = 0; i < 500; i++) {
      frame.run();
    }
    Frames frames = new Frames();
    for (int i = 0; i < 2_000; i++) {
      frames.play(frame);
    }
    Frames.Times times = frames.own();
    figures.atMost(
        "Spawning, linking and destroying 1,000 a frame: worst / median",
        times.worst() / times.percentile(50),
        10,
        text("%.2f and %.2f ms", times.worst(), times.percentile(50)));
  }

  /** The level's objects link to those of a second, and those link back. Early rounds warm up. */
  private static void largeLevel(Figures figures, Executor worker) {
    CrossSceneReferenceManager manager = new CrossSceneReferenceManager();
    Levels levels = new Maps(2, LARGE, Links.FIELD).openWith(manager);
    levels.load("1");
    manager.setFrameBudget(WholeGame.BUDGET, MILLISECONDS);
    Frames loading = new Frames();
    Frames unloading = new Frames();
    for (int round = -ROUNDS; round < ROUNDS; round++) {
      Level level =
          play(levels.loadInBackground("0", worker), manager, round < 0 ? new Frames() : loading);
      play(levels.unloadInBackground(level), manager, round < 0 ? new Frames() : unloading);
    }
    report(figures, "Loading", loading.own());
    report(figures, "Unloading", unloading.own());
  }

  private static void report(Figures figures, String work, Frames.Times times) {
    figures.atMost(
        work + " 50,000 linked objects: worst frame / the budget",
        times.worst() / WholeGame.BUDGET,
        2,
        text("%.1f ms of the game's thread in all", times.total() / ROUNDS));
  }

  private static <T> T play(
      CompletableFuture<T> work, CrossSceneReferenceManager manager, Frames frames) {
    while (!work.isDone() || !manager.isDrained()) {
      frames.play(manager::drain);
      LockSupport.parkNanos(2_000_000);
    }
    return work.join();
  }
}
