package dev.scenelink.benchmarks.levels;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.JsonReader;
import dev.scenelink.levels.LevelProject;
import java.io.File;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** An LDtk project from its file, with the objects of all its levels. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(MILLISECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 7, time = 500, timeUnit = MILLISECONDS)
@Fork(value = 1, jvmArgs = "-Xmx1g")
public class OpenBenchmark {
  @Param("")
  public String file = "";

  @Benchmark
  public Object levels() {
    return LevelProject.open(new File(file));
  }

  @Benchmark
  public Object jsonReader() {
    return new JsonReader().parse(new FileHandle(file));
  }
}
