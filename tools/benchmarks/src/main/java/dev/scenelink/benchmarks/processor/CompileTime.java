package dev.scenelink.benchmarks.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.benchmarks.Figures;
import dev.scenelink.benchmarks.Section;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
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
  public void measure(Figures figures, Path folder) throws IOException {
    List<Path> all = Model.write(folder.resolve("all"), CLASSES, 1);
    List<Path> tenth = Model.write(folder.resolve("tenth"), CLASSES, 10);
    Time plain = Time.NEVER;
    Time allLinked = Time.NEVER;
    Time tenthLinked = Time.NEVER;
    for (int run = 0; run < RUNS; run++) {
      allLinked = allLinked.best(process(all, folder));
      tenthLinked = tenthLinked.best(process(tenth, folder));
      plain = plain.best(new Time(compile(tenth, folder, List.of()), 0));
    }
    report(figures, "1,000 classes, 100 with links: ", tenthLinked, plain);
    report(figures, "1,000 classes, all with links: ", allLinked, plain);
  }

  private record Time(double total, double inProcessor) {
    static final Time NEVER = new Time(Double.MAX_VALUE, 0);

    Time best(Time other) {
      return other.total < total ? other : this;
    }
  }

  private static void report(Figures figures, String model, Time time, Time plain) {
    figures.report(
        model + "share of compile time spent in the processor",
        time.inProcessor() / time.total(),
        seconds(time.inProcessor(), "of", time.total()));
    figures.report(
        model + "compile time with generated code, over that with no processor",
        time.total() / plain.total(),
        seconds(time.total(), "and", plain.total()));
  }

  private static Time process(List<Path> sources, Path folder) throws IOException {
    TimedProcessor processor =
        new TimedProcessor(
            ServiceLoader.load(Processor.class).stream()
                .filter(found -> found.type().getName().startsWith("dev.scenelink."))
                .findFirst()
                .orElseThrow()
                .get());
    return new Time(compile(sources, folder, List.of(processor)), processor.seconds());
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
