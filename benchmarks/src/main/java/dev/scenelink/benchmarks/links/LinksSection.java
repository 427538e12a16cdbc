package dev.scenelink.benchmarks.links;

import dev.scenelink.benchmarks.Figures;
import dev.scenelink.benchmarks.Jmh;
import dev.scenelink.benchmarks.Section;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/** Speed beside the hand-written baseline, cost beside other links, and memory. */
public final class LinksSection implements Section {
  @Override
  public void measure(Figures figures, Path scratch) throws RunnerException {
    for (int links : new int[] {1_000, 100_000, 1_000_000}) {
      for (boolean holdersFirst : new boolean[] {true, false}) {
        double ours = cycle(links, holdersFirst, false, false);
        double byHand = cycle(links, holdersFirst, true, false);
        figures.atLeast(
            String.format(
                Locale.ROOT,
                "Speed over the baseline's: %,d links, %s first",
                links,
                holdersFirst ? "holders" : "targets"),
            byHand / ours,
            links == 100_000 ? 2 : 1,
            perLink(ours, byHand));
        if (links == FloorBenchmark.LINKS && holdersFirst) {
          double floor = Jmh.median(Jmh.run(Jmh.options(FloorBenchmark.class, "cycle"))) / links;
          figures.report(
              "Time over that of plain field stores, for the same",
              ours / floor,
              perLink(ours, floor));
        }
      }
    }
    measureCrowds(figures);
    measureMemory(figures);
  }

  private static void measureCrowds(Figures figures) throws RunnerException {
    double alone = small("NONE");
    for (String crowd : List.of("PENDING", "RESOLVED")) {
      double beside = small(crowd);
      figures.atMost(
          String.format(
              Locale.ROOT,
              "Time of 100 links beside 1,000,000 %s, over their time alone",
              crowd.toLowerCase(Locale.ROOT)),
          beside / alone,
          3,
          perLink(beside, alone));
    }
    double shared = cycle(100_000, true, false, true);
    figures.atMost(
        "Time of a link when 100,000 share one target, over that of 100 alone",
        shared / alone,
        3,
        perLink(shared, alone));
  }

  private static void measureMemory(Figures figures) {
    // One link past a power of two, the index is at its emptiest.
    for (int links : new int[] {100_000, 131_073}) {
      Footprint footprint = new Footprint(links);
      figures.atMost(
          String.format(Locale.ROOT, "Bytes retained for each of %,d links", links),
          footprint.retainedPerLink(),
          128,
          "JOL");
      if (links == 100_000) {
        figures.atMost(
            "Bytes allocated for each, to unload and relink",
            footprint.allocatedPerRelink(),
            0.1,
            "the thread's counter");
        footprint.editOneLink();
        figures.atMost(
            "Bytes retained for each, once links have been edited",
            footprint.retainedPerLink(),
            128,
            "JOL");
      }
    }
  }

  private static double cycle(int links, boolean holdersFirst, boolean byHand, boolean oneTarget)
      throws RunnerException {
    ChainedOptionsBuilder options =
        Jmh.options(CycleBenchmark.class, "cycle")
            .param("links", Integer.toString(links))
            .param("holdersFirst", Boolean.toString(holdersFirst))
            .param("byHand", Boolean.toString(byHand))
            .param("oneTarget", Boolean.toString(oneTarget));
    if (links >= 1_000_000) {
      // One cycle takes seconds, and warms up the code by itself.
      options.warmupIterations(1).measurementIterations(3);
    }
    return Jmh.median(Jmh.run(options)) / links;
  }

  private static double small(String crowd) throws RunnerException {
    return Jmh.median(Jmh.run(Jmh.options(CrowdBenchmark.class, "cycle").param("crowd", crowd)))
        / CrowdBenchmark.LINKS;
  }

  private static String perLink(double first, double second) {
    return String.format(Locale.ROOT, "%,.0f and %,.0f ns a link", first, second);
  }
}
