package dev.scenelink.benchmarks.scenes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import com.badlogic.gdx.utils.Json;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.Scenes;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Objects to UTF-8 bytes and back, with no disk. {@code Json} has its shortest output. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(MILLISECONDS)
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 7, time = 500, timeUnit = MILLISECONDS)
@Fork(1)
public class SceneBenchmark {
  byte[] sceneFile = {};
  byte[] jsonFile = {};

  private final Scenes editor = new Scenes(new CrossSceneReferenceManager());
  private final Scenes game = new Scenes(new CrossSceneReferenceManager());
  private final Scene scene = editor.create("level");
  private final Json json = new Json();
  private Level.Prop props = new Level.Prop();

  @Setup
  public void build() throws IOException {
    new Level().fill(scene);
    props = Level.toProp(scene.get("Level"));
    json.addClassTag("body", Level.Body.class);
    json.addClassTag("item", Level.Item.class);
    json.setElementType(Level.Prop.class, "children", Level.Prop.class);
    sceneFile = saveScene();
    jsonFile = saveJson();
  }

  @Benchmark
  public byte[] saveScene() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    editor.saveTo(scene, out);
    return out.toByteArray();
  }

  @Benchmark
  public byte[] saveJson() {
    return json.toJson(props).getBytes(UTF_8);
  }

  @Benchmark
  public Scene loadScene() throws IOException {
    Scene loaded = game.load(game.format().read(new ByteArrayInputStream(sceneFile), "level"));
    game.unload(loaded);
    return loaded;
  }

  @Benchmark
  public Object loadJson() {
    return json.fromJson(Level.Prop.class, new String(jsonFile, UTF_8));
  }
}
