package dev.scenelink.benchmarks.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.benchmarks.Figures;
import dev.scenelink.benchmarks.Section;
import dev.scenelink.processor.SceneLinkProcessor;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles 1,000 classes with and without the processor, in a warm javac as in a build daemon. */
public final class CompileTime implements Section {
  private static final int CLASSES = 1000;

  /** The best run counts, so the first warms javac up. */
  private static final int RUNS = 3;

  @Override
  public void measure(Figures figures) throws IOException {
    Path folder = Files.createTempDirectory("scenelink");
    try {
      measure(figures, "every class has", folder.resolve("all"), 1);
      measure(figures, "one class in ten has", folder.resolve("tenth"), 10);
    } finally {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }

  private static void measure(Figures figures, String which, Path folder, int nth)
      throws IOException {
    List<Path> sources = Model.write(folder.resolve("src"), CLASSES, nth);
    double plain = Double.MAX_VALUE;
    double processed = Double.MAX_VALUE;
    double inProcessor = Double.MAX_VALUE;
    for (int run = 0; run < RUNS; run++) {
      TimedProcessor processor = new TimedProcessor(new SceneLinkProcessor());
      plain = Math.min(plain, compile(sources, folder, List.of()));
      processed = Math.min(processed, compile(sources, folder, List.of(processor)));
      inProcessor = Math.min(inProcessor, processor.seconds());
    }
    String model = "1,000 classes, " + which + " three links: ";
    figures.report(
        model + "share of compile time spent in the processor",
        inProcessor / processed,
        seconds(inProcessor, "of", processed));
    figures.report(
        model + "compile time, generated code included / with no processor",
        processed / plain,
        seconds(processed, "and", plain));
  }

  /** Compiles into a new folder, and returns the seconds that it took. */
  private static double compile(List<Path> sources, Path folder, List<Processor> processors)
      throws IOException {
    List<String> options =
        new ArrayList<>(processors.isEmpty() ? List.of("-proc:none") : List.of());
    options.addAll(List.of("-d", Files.createTempDirectory(folder, "classes").toString()));
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    long start = System.nanoTime();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
      JavaCompiler.CompilationTask task =
          javac.getTask(
              null, files, null, options, null, files.getJavaFileObjectsFromPaths(sources));
      task.setProcessors(processors);
      if (!task.call()) {
        throw new IllegalStateException("The model does not compile. See javac's errors above.");
      }
    }
    return (System.nanoTime() - start) / 1e9;
  }

  private static String seconds(double first, String word, double second) {
    return String.format(Locale.ROOT, "%.2f s %s %.2f s", first, word, second);
  }
}
