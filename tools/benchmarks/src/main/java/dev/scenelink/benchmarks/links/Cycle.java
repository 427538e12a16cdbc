package dev.scenelink.benchmarks.links;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;

/**
 * The life of a pair of scenes: both are loaded, the targets are unloaded and loaded again, and
 * both are unloaded. It is timed by the thread's own time, which leaves out the collector.
 */
record Cycle(ScenePair pair, Contender contender, boolean holdersFirst) {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

  /** The nanoseconds for each link. With {@code check}, it fails unless every field is right. */
  double run(boolean check) throws ReflectiveOperationException {
    long nanos = load(holdersFirst) + load(!holdersFirst);
    if (check) {
      pair.expect(true);
    }
    nanos += unload(false);
    if (check) {
      pair.expect(false);
    }
    nanos += load(false) + unload(true) + unload(false);
    return nanos / (double) pair.holders.length;
  }

  long load(boolean holders) throws ReflectiveOperationException {
    contender.parseAgain(holders);
    long start = THREADS.getCurrentThreadCpuTime();
    if (holders) {
      contender.loadHolders();
    } else {
      contender.loadTargets();
    }
    return THREADS.getCurrentThreadCpuTime() - start;
  }

  private long unload(boolean holders) throws ReflectiveOperationException {
    long start = THREADS.getCurrentThreadCpuTime();
    if (holders) {
      contender.unloadHolders();
    } else {
      contender.unloadTargets();
    }
    return THREADS.getCurrentThreadCpuTime() - start;
  }
}
