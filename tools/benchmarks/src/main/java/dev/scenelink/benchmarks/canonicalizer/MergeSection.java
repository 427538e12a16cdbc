package dev.scenelink.benchmarks.canonicalizer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.benchmarks.Figures;
import dev.scenelink.benchmarks.Section;
import dev.scenelink.canonicalizer.SceneCanonicalizer;
import dev.scenelink.canonicalizer.SceneDiff;
import dev.scenelink.canonicalizer.SceneMerge;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/**
 * Measures diff, merge and {@code --like} on generated scenes and, given {@code -Dcorpus=FOLDER},
 * on the large files in that folder. A speed counts the bytes of one version.
 */
public final class MergeSection implements Section {
  private static final int LARGE_FILE = 500_000;
  private static final int CROWD = 40_000;
  private static final long WARM_UP_NANOS = 1_500_000_000L;

  /** Each job says whether it did the work that it is meant to measure. */
  private enum Job {
    DIFF,
    MERGE,
    LIKE;

    boolean work(Branches files) {
      return switch (this) {
        case DIFF -> !SceneDiff.between(files.base, files.ours).isEmpty();
        case MERGE -> SceneMerge.of(files.base, files.ours, files.theirs).isClean();
        case LIKE -> SceneCanonicalizer.canonicalizeLike(files.base, files.ours).length > 0;
      };
    }
  }

  @Override
  public void measure(Figures figures, Path scratch) throws IOException {
    String corpus = System.getProperty("corpus", "");
    List<Branches> files = new ArrayList<>();
    if (corpus.isEmpty()) {
      files.add(Branches.of(new String(Shape.LEVEL.scene(2000), UTF_8)));
    } else {
      for (Path file : BytesBenchmark.filesIn(Path.of(corpus))) {
        if (Files.size(file) >= LARGE_FILE) {
          files.add(Branches.of(Files.readString(file)));
        }
      }
    }
    String name = corpus.isEmpty() ? "a generated level" : files.size() + " large files";
    speed(figures, name, files);
    speed(figures, name + ", canonical", files.stream().map(Branches::canonical).toList());

    Branches few = crowd(CROWD / 10);
    Branches many = crowd(CROWD);
    scaling(figures, "40,000 identical children", few, many);
    scaling(figures, "40,000 identical children, canonical", few.canonical(), many.canonical());
  }

  private static Branches crowd(int size) {
    return Branches.of(
        new String(Shape.WIDE_HIERARCHY.scene(size), UTF_8)
            .replaceAll("Crate \\(\\d+\\)", "Crate")
            .replaceAll("m_LocalPosition: .*", "m_LocalPosition: {x: 0, y: 0, z: 0}"));
  }

  private static void speed(Figures figures, String name, List<Branches> files) {
    for (Job job : Job.values()) {
      speed(figures, job, name, files);
    }
  }

  private static double speed(Figures figures, Job job, String name, List<Branches> files) {
    double megabytes = files.stream().mapToLong(each -> each.base.length).sum() / 1e6;
    double millis = millis(job, files);
    String from = String.format(Locale.ROOT, "%.1f MB, %.0f ms", megabytes, millis);
    figures.atLeast(job + " of " + name + ": MB/s", megabytes / millis * 1e3, 50, from);
    return millis;
  }

  private static void scaling(Figures figures, String name, Branches few, Branches many) {
    for (Job job : Job.values()) {
      double small = millis(job, List.of(few));
      double large = speed(figures, job, name, List.of(many));
      figures.report(
          "The same, over the time for 4,000",
          large / small,
          String.format(Locale.ROOT, "%.0f ms, %.1f ms", large, small));
    }
  }

  private static double millis(Job job, List<Branches> files) {
    for (long start = System.nanoTime(); System.nanoTime() - start < WARM_UP_NANOS; ) {
      runOnce(job, files);
    }
    double[] times = new double[5];
    Arrays.setAll(times, i -> runOnce(job, files));
    Arrays.sort(times);
    return times[times.length / 2];
  }

  private static double runOnce(Job job, List<Branches> files) {
    long start = System.nanoTime();
    if (!files.stream().allMatch(job::work)) {
      throw new IllegalStateException(job + " did not do the work that it is meant to measure.");
    }
    return (System.nanoTime() - start) / 1e6;
  }
}
