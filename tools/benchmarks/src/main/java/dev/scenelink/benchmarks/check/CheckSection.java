package dev.scenelink.benchmarks.check;

import dev.scenelink.benchmarks.Figures;
import dev.scenelink.benchmarks.Section;
import dev.scenelink.check.Check;
import dev.scenelink.check.CheckOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Checks 1,000 levels and 10,000, from files that the system has cached, in a warm JVM. */
public final class CheckSection implements Section {
  private static final int LEVELS = 1000;

  /** The best run counts, so the first warms the code up. */
  private static final int RUNS = 3;

  @Override
  public void measure(Figures figures, Path scratch) throws IOException {
    for (World world : World.values()) {
      Path small = world.write(scratch.resolve(world + "-small"), LEVELS);
      Path large = world.write(scratch.resolve(world + "-large"), 10 * LEVELS);
      double smallTime = Double.MAX_VALUE;
      double largeTime = Double.MAX_VALUE;
      for (int run = 0; run < RUNS; run++) {
        smallTime = Math.min(smallTime, secondsToCheck(small, LEVELS));
        largeTime = Math.min(largeTime, secondsToCheck(large, 10 * LEVELS));
      }
      figures.report("Seconds for 1,000 " + world.title + " with 100,000 links", smallTime, "");
      figures.atMost(
          "Time for ten times as many " + world.title + ", over that",
          largeTime / smallTime,
          13,
          String.format(Locale.ROOT, "%.2f s and %.2f s", largeTime, smallTime));
    }
    measureWithClasses(figures, scratch);
  }

  private static void measureWithClasses(Figures figures, Path scratch) throws IOException {
    Path maps = scratch.resolve("typed");
    Path classes = scratch.resolve("typed-classes");
    TypedWorld.write(maps, classes, LEVELS);
    CheckOptions options = CheckOptions.defaults().withClasses(List.of(classes));
    double time = Double.MAX_VALUE;
    for (int run = 0; run < RUNS; run++) {
      time = Math.min(time, secondsToCheck(maps, LEVELS, options));
    }
    figures.report(
        "Seconds for 1,000 Tiled maps with --classes", time, "100,000 links and 300,000 values");
  }

  private static double secondsToCheck(Path folder, int levels) throws IOException {
    return secondsToCheck(folder, levels, CheckOptions.defaults());
  }

  private static double secondsToCheck(Path folder, int levels, CheckOptions options)
      throws IOException {
    System.gc(); // One run must not pay for the garbage of the last.
    long start = System.nanoTime();
    String summary = Check.of(List.of(folder), options).summary();
    double seconds = (System.nanoTime() - start) / 1e9;
    if (!summary.equals(levels + " scenes: 0 problems")) {
      throw new IllegalStateException("The check of " + folder + " found " + summary);
    }
    return seconds;
  }
}
