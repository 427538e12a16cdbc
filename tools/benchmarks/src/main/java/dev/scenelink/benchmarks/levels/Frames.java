package dev.scenelink.benchmarks.levels;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * The times of a game's frames. The thread's own time leaves out the collector's pauses and other
 * programs, and the clock's has them.
 */
public final class Frames {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  private final LongStream.Builder own = LongStream.builder();
  private final LongStream.Builder clock = LongStream.builder();

  public void play(Runnable frame) {
    long ownBefore = THREADS.getCurrentThreadCpuTime();
    long clockBefore = System.nanoTime();
    frame.run();
    clock.add(System.nanoTime() - clockBefore);
    own.add(THREADS.getCurrentThreadCpuTime() - ownBefore);
  }

  public Times own() {
    return new Times(own.build().sorted().toArray());
  }

  Times clock() {
    return new Times(clock.build().sorted().toArray());
  }

  /** In milliseconds. */
  public static final class Times {
    private final long[] sorted;

    Times(long[] sorted) {
      this.sorted = sorted;
    }

    public double percentile(double percent) {
      return sorted[(int) Math.ceil(sorted.length * percent / 100) - 1] / 1e6;
    }

    public double worst() {
      return percentile(100);
    }

    public double total() {
      return Arrays.stream(sorted).sum() / 1e6;
    }
  }
}
