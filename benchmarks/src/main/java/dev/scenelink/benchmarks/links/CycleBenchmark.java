package dev.scenelink.benchmarks.links;

import dev.scenelink.runtime.CrossSceneReferenceManager;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The whole life of a pair of scenes, under a manager that outlives them. */
@SuppressWarnings("NullAway.Init") // JMH calls setUp.
public class CycleBenchmark extends LinkBenchmark {
  @Param("100000")
  int links;

  @Param("false")
  boolean byHand;

  @Param("true")
  boolean holdersFirst;

  @Param("false")
  boolean oneTarget;

  private Contender contender;

  @Setup
  public void setUp() throws ReflectiveOperationException {
    ScenePair scenes = new ScenePair("cycle", links, oneTarget ? 1 : links);
    contender =
        byHand ? new ByHand(scenes) : new WithSceneLink(new CrossSceneReferenceManager(), scenes);
    contender.loadHolders();
    contender.loadTargets();
    scenes.expect(true);
    contender.unloadTargets();
    scenes.expect(false);
    contender.unloadHolders();
    System.gc();
  }

  @Benchmark
  public void cycle() throws ReflectiveOperationException {
    contender.cycle(holdersFirst);
  }
}
