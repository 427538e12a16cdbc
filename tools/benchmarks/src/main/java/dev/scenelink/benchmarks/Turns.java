package dev.scenelink.benchmarks;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;

/** Times jobs by the thread's own time. They take turns, and so meet the same drift in speed. */
public final class Turns {
  private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

  private Turns() {}

  /** The median nanoseconds of each job, after as many turns again to warm up. */
  public static double[] medians(int turns, Runnable... jobs) {
    double[][] times = new double[jobs.length][turns];
    for (int turn = -turns; turn < turns; turn++) {
      for (int job = 0; job < jobs.length; job++) {
        long start = THREADS.getCurrentThreadCpuTime();
        jobs[job].run();
        times[job][Math.max(turn, 0)] = (double) (THREADS.getCurrentThreadCpuTime() - start);
      }
    }
    return Arrays.stream(times)
        .mapToDouble(each -> Arrays.stream(each).sorted().toArray()[turns / 2])
        .toArray();
  }

  public static long bytesAllocatedBy(Runnable job) {
    long before = THREADS.getCurrentThreadAllocatedBytes();
    job.run();
    return THREADS.getCurrentThreadAllocatedBytes() - before;
  }

  public static Runnable repeat(int times, Runnable job) {
    return () -> {
      for (int i = 0; i < times; i++) {
        job.run();
      }
    };
  }
}
