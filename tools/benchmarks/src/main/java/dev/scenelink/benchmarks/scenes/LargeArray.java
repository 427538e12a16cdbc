package dev.scenelink.benchmarks.scenes;

import dev.scenelink.annotations.SceneComponent;
import dev.scenelink.benchmarks.Figures;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.scenes.Scene;
import dev.scenelink.scenes.Scenes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/**
 * The heap to read a 12 MB array. Its {@code main} reads one scene, for a parent that has limited
 * its heap.
 */
public final class LargeArray {
  private static final int INTS = 1_500_000;

  private LargeArray() {}

  @SceneComponent("heights")
  static final class Heights {
    int[] values = {};
  }

  public static void main(String[] file) throws IOException {
    Scene scene = new Scenes().load(Path.of(file[0]));
    System.exit(scene.get("Terrain").get(Heights.class).values.length == INTS ? 0 : 1);
  }

  /** Finds the smallest heap, in steps of half the file's size, that reads a 12 MB array. */
  static void measure(Figures figures, Path scratch) throws IOException, InterruptedException {
    Path file = scratch.resolve("terrain.scene");
    try (Scenes scenes = new Scenes(new CrossSceneReferenceManager())) {
      Scene scene = scenes.create("terrain", file);
      scene.spawn("Terrain").add(new Heights()).values =
          new Random(1).ints(INTS, 100_000, 1_000_000).toArray();
      scenes.save(scene);
    }
    long size = Files.size(file);
    double times = 2;
    while (times < 16 && !reads(file, (long) (times * size))) {
      times += 0.5;
    }
    figures.atMost(
        "Smallest heap that reads one int[] / the file's size", times, 8, size + " bytes");
  }

  private static boolean reads(Path file, long heap) throws IOException, InterruptedException {
    return new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + heap / 1024 + "k",
                "-cp",
                System.getProperty("java.class.path"),
                LargeArray.class.getName(),
                file.toString())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start()
            .waitFor()
        == 0;
  }
}
