package dev.scenelink.benchmarks.canonicalizer;

import dev.scenelink.benchmarks.Figures;
import dev.scenelink.benchmarks.Jmh;
import dev.scenelink.benchmarks.Section;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Objects;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/** Measures generated scenes and, given {@code -Dcorpus=FOLDER}, the files in that folder. */
public final class CanonicalizerSection implements Section {
  private static final int SIZE = 4000;

  @Override
  public void measure(Figures figures, Path scratch) throws Exception {
    String corpus = System.getProperty("corpus", "");
    Path level = generate(scratch, Shape.LEVEL, SIZE / 4, 8);
    speed(figures, "Generated levels", level);
    if (!corpus.isEmpty()) {
      speed(figures, "Corpus", Path.of(corpus));
    }
    scaling(figures, scratch);
    CommandFigures command = new CommandFigures(figures, scratch);
    command.startUp();
    command.heap();
    command.cores(corpus.isEmpty() ? level : Path.of(corpus));
  }

  private static void speed(Figures figures, String name, Path folder) throws Exception {
    long bytes = 0;
    for (Path file : BytesBenchmark.filesIn(folder)) {
      bytes += Files.size(file);
    }
    RunResult result =
        Jmh.run(options("canonicalize", folder).warmupIterations(12).addProfiler(GCProfiler.class));
    double ours = Jmh.median(result);
    double fnv = Jmh.median(Jmh.run(options("fnv", folder).warmupIterations(2)));
    double allocated =
        Objects.requireNonNull(result.getSecondaryResults().get("gc.alloc.rate.norm")).getScore();
    figures.atMost(
        name + ": time / an FNV-1a loop",
        ours / fnv,
        2,
        text("%.0f MB/s, %.0f MB/s", bytes / ours / 1e3, bytes / fnv / 1e3));
    double strings = Jmh.median(Jmh.run(options("strings", folder).warmupIterations(12)));
    figures.atMost(
        name + ": time of the String calls / an FNV-1a loop",
        strings / fnv,
        3,
        text("%.0f MB/s, %.0f MB/s", bytes / strings / 1e3, bytes / fnv / 1e3));
    figures.atMost(
        name + ": bytes allocated / input byte",
        allocated / bytes,
        3,
        text("%.0f MB, %.0f MB", allocated / 1e6, bytes / 1e6));
  }

  private static void scaling(Figures figures, Path scratch) throws Exception {
    for (Shape shape :
        EnumSet.range(Shape.WIDE_HIERARCHY, Shape.OBJECTS_ADDED_UNDER_ONE_INSTANCE)) {
      double small = millis(generate(scratch, shape, SIZE, 1));
      double large = millis(generate(scratch, shape, 10 * SIZE, 1));
      figures.atMost(
          "Time for 40,000 / for 4,000: " + shape.name().toLowerCase(Locale.ROOT).replace('_', ' '),
          large / small,
          13,
          text("%.1f ms, %.1f ms", large, small));
    }
    double flat = millis(generate(scratch, Shape.WIDE_HIERARCHY, SIZE, 1));
    double deep = millis(generate(scratch, Shape.DEPTH_OF_1000, SIZE, 1));
    figures.atLeast(
        "Speed at a depth of 1,000 / flat", flat / deep, 0.5, text("%.1f ms, %.1f ms", deep, flat));
  }

  private static Path generate(Path scratch, Shape shape, int size, int files) throws IOException {
    Path folder = Files.createTempDirectory(scratch, "scenes");
    for (int i = 0; i < files; i++) {
      Files.write(folder.resolve(i + ".unity"), shape.scene(size + i));
    }
    return folder;
  }

  private static double millis(Path folder) throws RunnerException {
    return Jmh.median(Jmh.run(options("canonicalize", folder)));
  }

  private static ChainedOptionsBuilder options(String method, Path folder) {
    return Jmh.options(BytesBenchmark.class, method).param("folder", folder.toString());
  }

  private static String text(String format, double first, double second) {
    return String.format(Locale.ROOT, format, first, second);
  }
}
