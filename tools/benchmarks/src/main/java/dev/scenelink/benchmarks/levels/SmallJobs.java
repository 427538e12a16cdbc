package dev.scenelink.benchmarks.levels;

import static java.util.Objects.requireNonNull;

import dev.scenelink.benchmarks.levels.Maps.Links;
import dev.scenelink.benchmarks.levels.Maps.Thing;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;
import dev.scenelink.levels.model.LevelContent;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The calls of {@link Levels} that do little, in a world of loaded levels with 100 objects each.
 */
final class SmallJobs {
  private static final long NANOS_A_ROUND = 10_000_000;

  final Map<String, Runnable> jobs = new LinkedHashMap<>();

  SmallJobs(int count) {
    CrossSceneReferenceManager manager = new CrossSceneReferenceManager();
    Levels levels = new Maps(count, 100, Links.FIELD).openWith(manager);
    LevelProject project = levels.project();
    project.levels().forEach(level -> levels.load(level.id()));
    Level first = levels.load("0");
    Level second = levels.load("1");
    Thing thing = requireNonNull(first.get("1", Thing.class));
    LevelContent fifth = project.read("5");

    jobs.put(
        "get a level and an object", () -> requireNonNull(levels.get("0")).get("1", Thing.class));
    jobs.put(
        "add, link and destroy",
        () -> {
          Thing made = second.add(new Thing());
          manager.link(made, "next", thing);
          levels.destroy(made);
        });
    jobs.put(
        "move there and back",
        () -> {
          levels.move(thing, second);
          levels.move(thing, first);
        });
    jobs.put(
        "disable and enable",
        () -> {
          levels.setEnabled(thing, false);
          levels.setEnabled(thing, true);
        });
    jobs.put(
        "unload and load",
        () -> {
          levels.unload(requireNonNull(levels.get("5")));
          levels.load(fifth);
        });
  }

  /** The microseconds for one run, in the best of several rounds. */
  double time(String job) {
    Runnable work = requireNonNull(jobs.get(job));
    double best = Double.MAX_VALUE;
    for (int round = 0; round < 20; round++) {
      long start = System.nanoTime();
      int runs = 0;
      while (System.nanoTime() - start < NANOS_A_ROUND) {
        for (int end = 2 * runs + 1; runs < end; runs++) {
          work.run();
        }
      }
      best = Math.min(best, (System.nanoTime() - start) / 1e3 / runs);
    }
    return best;
  }
}
