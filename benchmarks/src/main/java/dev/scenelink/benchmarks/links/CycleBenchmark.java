package dev.scenelink.benchmarks.links;

import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The whole life of a pair of scenes, under a manager that outlives them. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgs = {"-Xms2g", "-Xmx2g"})
@SuppressWarnings("NullAway.Init") // JMH sets the parameters and calls setUp.
public class CycleBenchmark {
  @Param("100000")
  int links;

  @Param("false")
  boolean byHand;

  private Contender contender;

  @Setup
  public void setUp() throws ReflectiveOperationException {
    ScenePair scenes = new ScenePair("cycle", links, links);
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
  public void holdersFirst() throws ReflectiveOperationException {
    contender.loadHolders();
    contender.loadTargets();
    relinkAndUnload();
  }

  @Benchmark
  public void targetsFirst() throws ReflectiveOperationException {
    contender.loadTargets();
    contender.loadHolders();
    relinkAndUnload();
  }

  private void relinkAndUnload() throws ReflectiveOperationException {
    contender.unloadTargets();
    contender.loadTargets();
    contender.unloadHolders();
    contender.unloadTargets();
  }
}
