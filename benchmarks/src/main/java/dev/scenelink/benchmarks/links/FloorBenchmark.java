package dev.scenelink.benchmarks.links;

import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;

/** The four stores that a cycle makes for each link, by code that knows every holder and target. */
public class FloorBenchmark extends LinkBenchmark {
  static final int LINKS = 100_000;

  private final ScenePair scenes = new ScenePair("floor", LINKS, LINKS);
  private final Holders.H0[] holders =
      Stream.generate(Holders.H0::new).limit(LINKS).toArray(Holders.H0[]::new);

  @Setup
  public void setUp() {
    System.gc();
  }

  @Benchmark
  public void cycle() {
    for (int pass = 0; pass < 4; pass++) {
      for (int i = 0; i < LINKS; i++) {
        holders[i].target = pass % 2 == 0 ? scenes.targets[scenes.wanted[i]] : null;
      }
    }
  }
}
