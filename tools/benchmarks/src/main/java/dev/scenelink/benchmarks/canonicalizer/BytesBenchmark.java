package dev.scenelink.benchmarks.canonicalizer;

import dev.scenelink.canonicalizer.SceneCanonicalizer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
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
import org.openjdk.jmh.infra.Blackhole;

/** Bytes to bytes, and strings to strings, on one thread, over the files in a folder. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 6, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 7, time = 300, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgsAppend = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
public class BytesBenchmark {
  @Param(".")
  public String folder = ".";

  private final List<byte[]> texts = new ArrayList<>();

  private final List<String> strings = new ArrayList<>();

  static List<Path> filesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .filter(file -> file.toString().matches(".*\\.(unity|prefab|scene)"))
          .filter(Files::isRegularFile)
          .sorted()
          .toList();
    }
  }

  @Setup
  public void read() throws IOException {
    for (Path file : filesIn(Path.of(folder))) {
      texts.add(Files.readAllBytes(file));
      strings.add(Files.readString(file));
    }
  }

  @Benchmark
  public void canonicalize(Blackhole results) {
    for (byte[] text : texts) {
      results.consume(SceneCanonicalizer.canonicalize(text));
    }
  }

  @Benchmark
  public void strings(Blackhole results) {
    for (String text : strings) {
      results.consume(SceneCanonicalizer.canonicalizeYaml(text));
    }
  }

  /** The yardstick. */
  @Benchmark
  public void fnv(Blackhole results) {
    for (byte[] text : texts) {
      long hash = 0xcbf29ce484222325L;
      for (byte b : text) {
        hash = (hash ^ (b & 0xFF)) * 0x100000001b3L;
      }
      results.consume(hash);
    }
  }
}
