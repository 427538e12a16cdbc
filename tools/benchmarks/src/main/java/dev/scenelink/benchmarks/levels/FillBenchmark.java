package dev.scenelink.benchmarks.levels;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.scenelink.annotations.LevelProperty;
import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.internal.typed.LevelTypes;
import dev.scenelink.levels.model.LevelFiles;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.runtime.generated.LinkEntry;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.util.ServiceLoader;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Four level properties of one object, filled by generated code and by hand. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(NANOSECONDS)
@Warmup(iterations = 4, time = 500, timeUnit = MILLISECONDS)
@Measurement(iterations = 7, time = 300, timeUnit = MILLISECONDS)
@Fork(1)
public class FillBenchmark {
  private static final String MAP =
      """
      <map><objectgroup><object id="1" type="Guard"><properties>
        <property name="health" type="int" value="250"/>
        <property name="range" type="int" value="6"/>
        <property name="speed" type="float" value="1.5"/>
        <property name="asleep" type="bool" value="true"/>
      </properties></object></objectgroup></map>
      """;

  static final class Guard {
    @LevelProperty int health;
    @LevelProperty int range;
    @LevelProperty float speed;
    @LevelProperty boolean asleep;
  }

  private final LevelObject object = drawnGuard();
  private final LevelTypes types =
      new LevelTypes(
          ServiceLoader.load(LinkEntry.class).stream().map(ServiceLoader.Provider::get).toList());

  private static LevelObject drawnGuard() {
    LevelFiles files =
        path -> {
          if (!path.equals("hall.tmx")) {
            throw new FileNotFoundException(path);
          }
          return new ByteArrayInputStream(MAP.getBytes(UTF_8));
        };
    LevelProject project = LevelProject.open(files, "hall.tmx");
    return project.read(project.levels().get(0)).objects().get(0);
  }

  @Benchmark
  public Object generated() {
    Guard guard = new Guard();
    types.fill(guard, object);
    return guard;
  }

  @Benchmark
  public Object byHand() {
    Guard guard = new Guard();
    guard.health = object.getInt("health");
    guard.range = object.getInt("range");
    guard.speed = object.getFloat("speed");
    guard.asleep = object.getBoolean("asleep");
    return guard;
  }
}
