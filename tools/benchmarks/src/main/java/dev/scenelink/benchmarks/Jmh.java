package dev.scenelink.benchmarks;

import java.util.regex.Pattern;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs one JMH benchmark at a time, quietly, with the settings of its annotations. */
public final class Jmh {
  private Jmh() {}

  /** The options for one benchmark method, to which the caller adds parameters or profilers. */
  public static ChainedOptionsBuilder options(Class<?> benchmark, String method) {
    return new OptionsBuilder()
        .include(Pattern.quote(benchmark.getName() + "." + method) + "$")
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT);
  }

  public static RunResult run(ChainedOptionsBuilder options) throws RunnerException {
    return new Runner(options.build()).runSingle();
  }

  /** The median iteration, which one collection or one noisy neighbour does not move. */
  public static double median(RunResult result) {
    return result.getPrimaryResult().getStatistics().getPercentile(50);
  }
}
