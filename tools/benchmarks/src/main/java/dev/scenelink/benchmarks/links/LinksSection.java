package dev.scenelink.benchmarks.links;

import dev.scenelink.benchmarks.Figures;
import dev.scenelink.benchmarks.Section;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Loading and unloading parsed scenes, beside the hand-written baseline and beside other links. */
public final class LinksSection implements Section {
  /** Each contender makes about so many links to warm up, and as many again while it is timed. */
  private static final int LINKS_TIMED = 1_000_000;

  /** The runs in a turn beside a crowd, all of whose fields each unload reads. */
  private static final int CROWDED_RUNS = 5;

  @Override
  public void measure(Figures figures, Path scratch) throws ReflectiveOperationException {
    for (int links : new int[] {1_000, 50_000}) {
      speed(figures, links, true);
      speed(figures, links, false);
    }
    crowds(figures);
  }

  private static void speed(Figures figures, int links, boolean background)
      throws ReflectiveOperationException {
    for (boolean holdersFirst : new boolean[] {true, false}) {
      ScenePair own = new ScenePair("cycle", links, links);
      ScenePair hand = new ScenePair("cycle", links, links);
      double[] times =
          medians(
              List.of(
                  new Cycle(own, new WithSceneLink(newManager(), own, background), holdersFirst)),
              List.of(new Cycle(hand, new ByHand(hand), holdersFirst)));
      figures.atLeast(
          String.format(
              Locale.ROOT,
              "Speed of `%s` and `unload` over the baseline's: %,d links, %s first",
              background ? "loadInBackground" : "load",
              links,
              holdersFirst ? "holders" : "targets"),
          times[1] / times[0],
          links == 1_000 ? 1 : 2,
          perLink(times[0], times[1]));
    }
  }

  private static void crowds(Figures figures) throws ReflectiveOperationException {
    CrossSceneReferenceManager manager = newManager();
    Cycle crowd = ours(manager, new ScenePair("crowd", 500_000, 500_000), true);
    List<Cycle> alone = small(newManager());
    List<Cycle> beside = small(manager);
    for (boolean waiting : new boolean[] {true, false}) {
      crowd.load(waiting);
      double[] times = medians(beside, alone);
      figures.atMost(
          "Time of 100 links beside 500,000 "
              + (waiting ? "waiting" : "resolved")
              + ", over their time alone",
          times[0] / times[1],
          3,
          perLink(times[0], times[1]));
    }
    double[] times =
        medians(
            List.of(ours(newManager(), new ScenePair("shared", 50_000, 1), true)),
            List.of(ours(newManager(), new ScenePair("own", 50_000, 50_000), true)));
    figures.atMost(
        "Time of 50,000 links that share one target, over that with one each",
        times[0] / times[1],
        1,
        perLink(times[0], times[1]));
  }

  /** Many take turns, so that one scene's part of the index cannot stay in the cache. */
  private static List<Cycle> small(CrossSceneReferenceManager manager) {
    List<Cycle> cycles = new ArrayList<>();
    for (int i = 0; i < 256; i++) {
      cycles.add(ours(manager, new ScenePair("small" + i, 100, 100), true));
    }
    return cycles;
  }

  /** The two take turns, so that both meet the same drift in the machine's speed. */
  private static double[] medians(List<Cycle> first, List<Cycle> second)
      throws ReflectiveOperationException {
    int turns = 10;
    int runs =
        first.size() > 1 ? CROWDED_RUNS : LINKS_TIMED / turns / first.get(0).pair().holders.length;
    double[][] times = new double[2][turns * runs];
    System.gc();
    for (int turn = -turns; turn < turns; turn++) {
      for (int side = 0; side < 2; side++) {
        List<Cycle> cycles = side == 0 ? first : second;
        for (int run = 0; run < runs; run++) {
          times[side][Math.max(turn, 0) * runs + run] =
              cycles.get(((turn + turns) * runs + run) % cycles.size()).run(turn == -turns);
        }
      }
    }
    return Arrays.stream(times)
        .mapToDouble(each -> Arrays.stream(each).sorted().toArray()[each.length / 2])
        .toArray();
  }

  private static Cycle ours(
      CrossSceneReferenceManager manager, ScenePair pair, boolean holdersFirst) {
    return new Cycle(pair, new WithSceneLink(manager, pair, false), holdersFirst);
  }

  private static CrossSceneReferenceManager newManager() {
    return new CrossSceneReferenceManager();
  }

  private static String perLink(double first, double second) {
    return String.format(Locale.ROOT, "%,.0f and %,.0f ns a link", first, second);
  }
}
