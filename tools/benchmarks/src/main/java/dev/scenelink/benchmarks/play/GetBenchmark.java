package dev.scenelink.benchmarks.play;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.scenelink.benchmarks.play.Castle.Lever;
import dev.scenelink.benchmarks.play.Castle.Portal;
import dev.scenelink.benchmarks.play.Castle.Room;
import dev.scenelink.runtime.Link;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Reads a loaded target from a {@link Link}, and from a plain field through its getter. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(NANOSECONDS)
@Warmup(iterations = 3, time = 300, timeUnit = MILLISECONDS)
@Measurement(iterations = 7, time = 200, timeUnit = MILLISECONDS)
@Fork(1)
public class GetBenchmark {
  private final Castle castle =
      new Castle(new Room("Door", 1), new Room("Lever", 1, true), new Room("Portal", 1, true))
          .loadAll();
  private final Lever lever = castle.levels.load("1").all(Lever.class).get(0);
  private final Link<?> link = castle.levels.load("2").all(Portal.class).get(0).door;

  @Benchmark
  public @Nullable Object link() {
    return link.get();
  }

  @Benchmark
  public @Nullable Object getter() {
    return lever.door();
  }
}
