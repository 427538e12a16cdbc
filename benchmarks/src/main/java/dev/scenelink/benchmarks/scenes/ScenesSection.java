package dev.scenelink.benchmarks.scenes;

import dev.scenelink.benchmarks.Figures;
import dev.scenelink.benchmarks.Jmh;
import dev.scenelink.benchmarks.Section;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;

/** The time and size of a {@code .scene} file, as multiples of those of libGDX's {@code Json}. */
public final class ScenesSection implements Section {
  @Override
  public void measure(Figures figures, Path scratch) throws IOException, RunnerException {
    compare(figures, "Load", "loadScene", "loadJson");
    compare(figures, "Save", "saveScene", "saveJson");
    SceneBenchmark files = new SceneBenchmark();
    files.build();
    figures.report(
        "File size / libGDX Json's",
        (double) files.sceneFile.length / files.jsonFile.length,
        files.sceneFile.length + " and " + files.jsonFile.length + " bytes");
  }

  private static void compare(Figures figures, String step, String ours, String theirs)
      throws RunnerException {
    double scene = Jmh.median(Jmh.run(Jmh.options(SceneBenchmark.class, ours)));
    double json = Jmh.median(Jmh.run(Jmh.options(SceneBenchmark.class, theirs)));
    figures.report(
        step + " time / libGDX Json's, " + Level.ROOMS * Level.PROPS_IN_ROOM + " props",
        scene / json,
        String.format(Locale.ROOT, "%.1f and %.1f ms", scene, json));
  }
}
