package dev.scenelink.benchmarks.loading;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** The first load in a JVM of its own. The JVM's start is not counted, but loading classes is. */
public final class FirstLoad {
  private FirstLoad() {}

  /** Prints the nanoseconds that a road, "levels" or "hand", takes for a file. */
  public static void main(String[] args) {
    File file = new File(args[1]);
    // Any game has made a lambda before its first level, and the first costs the JVM 20 ms.
    Runnable road =
        args[0].equals("levels")
            ? () -> WithLevels.play(file, things -> {})
            : () -> ByHand.play(file);
    long start = System.nanoTime();
    road.run();
    System.out.print(System.nanoTime() - start);
  }

  static double nanos(String road, File file) throws IOException, InterruptedException {
    Process game =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                FirstLoad.class.getName(),
                road,
                file.getPath())
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    String printed = new String(game.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    game.waitFor();
    return Double.parseDouble(printed);
  }
}
