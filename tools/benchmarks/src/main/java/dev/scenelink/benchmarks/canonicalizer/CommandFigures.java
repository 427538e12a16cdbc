package dev.scenelink.benchmarks.canonicalizer;

import dev.scenelink.benchmarks.Figures;
import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;

/** Measures whole runs of {@code scenelink.jar}, taking turns with what they are compared to. */
final class CommandFigures {
  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();
  private static final String JAR = "tools/cli/target/scenelink.jar";
  private static final String LAUNCHER = "tools/cli/src/archive/bin/scenelink";
  private static final String TASKSET = "/usr/bin/taskset";

  private final Figures figures;
  private final Path scratch;

  CommandFigures(Figures figures, Path scratch) {
    this.figures = figures;
    this.scratch = scratch;
  }

  void startUp() throws Exception {
    byte[] scene = Shape.LEVEL.scene(8);
    Path file = scratch.resolve("small.unity");
    String classPath = home(EmptyCommand.class) + File.pathSeparator + home(CommandLine.class);
    double[] ours = new double[21];
    double[] empty = new double[ours.length];
    double[] launched = new double[ours.length];
    List<String> launcher =
        List.of("sh", unpackLauncher().toString(), "canonicalize", file.toString());
    for (int i = 0; i < ours.length; i++) {
      Files.write(file, scene);
      launched[i] = millis(launcher);
      Files.write(file, scene);
      ours[i] = millis(canonicalize(file, JAVA));
      empty[i] = millis(List.of(JAVA, "-cp", classPath, EmptyCommand.class.getName()));
    }
    figures.atMost(
        "Command on one small file / empty picocli program",
        median(ours) / median(empty),
        1.5,
        both(ours, empty));
    figures.atMost(
        "Launcher on one small file / java -jar",
        median(launched) / median(ours),
        0.6,
        both(launched, ours));
  }

  /** Lays out the script and the jar as the archive does. */
  private Path unpackLauncher() throws IOException {
    Files.copy(
        Path.of(JAR), Files.createDirectory(scratch.resolve("lib")).resolve("scenelink.jar"));
    return Files.copy(
        Path.of(LAUNCHER), Files.createDirectory(scratch.resolve("bin")).resolve("scenelink"));
  }

  void heap() throws Exception {
    byte[] scene = Shape.LEVEL.scene(114_000);
    Path file = Files.write(scratch.resolve("large.unity"), scene);
    int megabytes = 512;
    while (megabytes < 4096 && run(canonicalize(file, JAVA, "-Xmx" + megabytes + "m")) != 0) {
      megabytes += 128;
    }
    figures.atMost(
        "Heap for a scene of " + scene.length / 1_000_000 + " MB, in MiB",
        megabytes,
        1024,
        "the first -Xmx that works, from 512 in steps of 128");
  }

  /** Only the system can keep the compiler and the collector to one core too. */
  void cores(Path folder) throws Exception {
    if (!Files.isExecutable(Path.of(TASKSET))) {
      return;
    }
    double[] one = new double[3];
    double[] two = new double[one.length];
    for (int i = 0; i < one.length; i++) {
      one[i] = millis(canonicalize(copyOf(folder), TASKSET, "-c", "0", JAVA));
      two[i] = millis(canonicalize(copyOf(folder), TASKSET, "-c", "0,1", JAVA));
    }
    figures.report(
        "Command on the folder, one core / two cores", median(one) / median(two), both(one, two));
  }

  private Path copyOf(Path folder) throws IOException {
    Path copy = Files.createTempDirectory(scratch, "copy");
    for (Path file : BytesBenchmark.filesIn(folder)) {
      Path target = copy.resolve(folder.relativize(file));
      Files.createDirectories(target.getParent());
      Files.write(target, Files.readAllBytes(file));
    }
    return copy;
  }

  private static List<String> canonicalize(Path path, String... launcher) {
    List<String> command = new ArrayList<>(List.of(launcher));
    command.addAll(List.of("-jar", JAR, "canonicalize", path.toString()));
    return command;
  }

  private double millis(List<String> command) throws IOException, InterruptedException {
    long start = System.nanoTime();
    if (run(command) != 0) {
      throw new IOException("This failed: " + String.join(" ", command));
    }
    return (System.nanoTime() - start) / 1e6;
  }

  private int run(List<String> command) throws IOException, InterruptedException {
    ProcessBuilder process = new ProcessBuilder(command).redirectErrorStream(true);
    process.environment().put("JAVA_HOME", System.getProperty("java.home"));
    process.environment().put("XDG_CACHE_HOME", scratch.toString());
    return process.redirectOutput(Redirect.DISCARD).start().waitFor();
  }

  private static Path home(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI());
  }

  private static double median(double[] values) {
    return Arrays.stream(values).sorted().toArray()[values.length / 2];
  }

  private static String both(double[] first, double[] second) {
    return String.format(Locale.ROOT, "%.0f ms, %.0f ms", median(first), median(second));
  }
}
