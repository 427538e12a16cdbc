package dev.scenelink.benchmarks.scenes;

import dev.scenelink.benchmarks.Figures;
import dev.scenelink.benchmarks.Jmh;
import dev.scenelink.benchmarks.Section;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;

/**
 * The time and size of a {@code .scene} file beside libGDX's {@code Json}, and the heap to read
 * one.
 */
public final class ScenesSection implements Section {
  @Override
  public void measure(Figures figures, Path scratch)
      throws IOException, RunnerException, InterruptedException {
    compare(figures, "Load", "loadScene", "loadJson", 1);
    compare(figures, "Save", "saveScene", "saveJson", 1.2);
    SceneBenchmark files = new SceneBenchmark();
    files.build();
    figures.report(
        "File size / libGDX Json's",
        (double) files.sceneFile.length / files.jsonFile.length,
        files.sceneFile.length + " and " + files.jsonFile.length + " bytes");
    LargeArray.measure(figures, scratch);
  }

  private static void compare(Figures figures, String step, String ours, String theirs, double goal)
      throws RunnerException {
    double scene = Jmh.median(Jmh.run(Jmh.options(SceneBenchmark.class, ours)));
    double json = Jmh.median(Jmh.run(Jmh.options(SceneBenchmark.class, theirs)));
    figures.atMost(
        step + " time / libGDX Json's, " + Level.ROOMS * Level.PROPS_IN_ROOM + " props",
        scene / json,
        goal,
        String.format(Locale.ROOT, "%.1f and %.1f ms", scene, json));
  }
}
