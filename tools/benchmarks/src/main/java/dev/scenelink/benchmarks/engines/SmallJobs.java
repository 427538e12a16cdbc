package dev.scenelink.benchmarks.engines;

import static java.util.Objects.requireNonNull;

import dev.scenelink.benchmarks.Figures;
import dev.scenelink.benchmarks.levels.Frames;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkAddress;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * Small jobs beside some scenes of 100 links each, and one scene with as many links as all those.
 */
final class SmallJobs<S, T> {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
  private static final long NANOS_A_ROUND = 20_000_000;

  interface Job {
    void run() throws IOException;
  }

  private final Map<String, Job> jobs = new LinkedHashMap<>();

  SmallJobs(Game<S, T> game, int scenes) throws IOException {
    CrossSceneReferenceManager manager = game.manager;
    S home = game.create("home");
    S other = game.create("other");
    S large = game.create("large");
    T holder = game.spawn(other);
    T target = game.spawn(home);
    T resident = game.spawn(large);
    manager.link(resident, "next", holder);
    for (int i = 0; i < scenes; i++) {
      S room = game.create("room " + i);
      for (int j = 0; j < 100; j++) {
        manager.link(game.spawn(large), "next", game.spawn(room));
      }
    }
    manager.link(holder, "next", target);
    LinkAddress address = manager.addressOf(target);
    S shed = game.create("shed");
    manager.link(game.spawn(shed), "next", holder);
    game.save(List.of(home, other, shed));
    game.unload(shed);
    game.update();

    jobs.put("play a frame in which nothing happens", game::update);
    jobs.put(
        "link a field",
        () -> {
          manager.unlink(holder, "next");
          manager.link(holder, "next", target);
        });
    jobs.put(
        "ask for addresses, find by one and list links",
        () -> {
          manager.addressOf(target);
          manager.addressOf(holder, "next");
          manager.find(address);
          manager.linksOf(holder);
          manager.linksTo(target);
        });
    jobs.put(
        "disable and enable",
        () -> {
          game.setEnabled(target, false);
          game.setEnabled(target, true);
        });
    jobs.put(
        "spawn, link, copy and destroy, with a frame",
        () -> {
          T made = game.spawn(other);
          manager.link(made, "next", target);
          game.destroy(game.copy(made, other));
          game.destroy(made);
          game.update();
        });
    jobs.put("move between small scenes", () -> thereAndBack(game, holder, other, home));
    jobs.put("move out of the large scene", () -> thereAndBack(game, resident, large, home));
    jobs.put("save a tiny scene", () -> game.save(List.of(other)));
    jobs.put("make and unload an empty scene", () -> game.unload(game.create("empty")));
    jobs.put(
        "load, reload and unload a tiny scene, with a frame",
        () -> {
          game.unload(game.reload(game.load("shed")));
          game.update();
        });
    jobs.put(
        "load and unload it in the background",
        () -> {
          List<Runnable> executor = new ArrayList<>();
          S scene =
              game.finish(game.loadInBackground("shed", executor::add), executor, new Frames());
          game.finish(game.unloadInBackground(scene), executor, new Frames());
        });
    jobs.putAll(new TreeMap<>(game.ownJobs(large, 10 * scenes)));
  }

  private static <S, T> void thereAndBack(Game<S, T> game, T thing, S from, S to) {
    game.move(thing, to);
    game.move(thing, from);
  }

  static void compare(SmallJobs<?, ?> small, SmallJobs<?, ?> large, Figures figures)
      throws IOException {
    for (Map.Entry<String, Job> job : small.jobs.entrySet()) {
      double alone = Double.MAX_VALUE;
      double crowded = Double.MAX_VALUE;
      for (int round = 0; round < 10; round++) {
        alone = Math.min(alone, micros(job.getValue()));
        crowded = Math.min(crowded, micros(requireNonNull(large.jobs.get(job.getKey()))));
      }
      figures.atMost(
          "To " + job.getKey() + ", in ten times the world",
          crowded / alone,
          2,
          String.format(Locale.ROOT, "%.2f and %.2f µs", crowded, alone));
    }
  }

  private static double micros(Job job) throws IOException {
    long start = THREADS.getCurrentThreadCpuTime();
    int runs = 0;
    while (THREADS.getCurrentThreadCpuTime() - start < NANOS_A_ROUND) {
      for (int end = 2 * runs + 1; runs < end; runs++) {
        job.run();
      }
    }
    return (THREADS.getCurrentThreadCpuTime() - start) / 1e3 / runs;
  }
}
