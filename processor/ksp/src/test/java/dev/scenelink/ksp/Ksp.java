package dev.scenelink.ksp;

import static com.google.common.truth.Truth.assertThat;

import com.google.devtools.ksp.impl.KotlinSymbolProcessing;
import com.google.devtools.ksp.processing.KSPJvmConfig;
import com.google.devtools.ksp.processing.KSPLogger;
import com.google.devtools.ksp.processing.SymbolProcessorProvider;
import com.google.devtools.ksp.symbol.FileLocation;
import com.google.devtools.ksp.symbol.KSNode;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** One run of KSP on source texts, in a scratch folder. */
final class Ksp implements KSPLogger {
  /** Each error as the text of its line, a line break and its message. */
  final List<String> errors = new ArrayList<>();

  /** The text of each generated Java file and resource, by its path. */
  final Map<String, String> generated = new TreeMap<>();

  /** Takes the sources by their paths, and the processor's options. */
  Ksp(
      Map<String, String> sources,
      Map<String, String> options,
      List<File> libraries,
      SymbolProcessorProvider... others) {
    try {
      Path folder = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "ksp");
      for (Map.Entry<String, String> source : sources.entrySet()) {
        Path file = folder.resolve("src").resolve(source.getKey());
        Files.createDirectories(file.getParent());
        Files.writeString(file, source.getValue());
      }
      List<SymbolProcessorProvider> providers = new ArrayList<>(List.of(others));
      providers.add(new SceneLinkSymbolProcessorProvider());
      KotlinSymbolProcessing.ExitCode exit =
          new KotlinSymbolProcessing(configuration(folder, options, libraries), providers, this)
              .execute();
      assertThat(exit == KotlinSymbolProcessing.ExitCode.OK).isEqualTo(errors.isEmpty());
      collect(folder.resolve("out/java"));
      collect(folder.resolve("out/resources"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static KSPJvmConfig configuration(
      Path folder, Map<String, String> options, List<File> libraries) {
    KSPJvmConfig.Builder config = new KSPJvmConfig.Builder();
    List<File> sources = List.of(folder.resolve("src").toFile());
    config.setModuleName("my-game");
    config.setSourceRoots(sources);
    config.setJavaSourceRoots(sources);
    config.setLibraries(libraries);
    config.setProcessorOptions(options);
    config.setJdkHome(new File(System.getProperty("java.home")));
    config.setJvmTarget("17");
    config.setLanguageVersion("2.3");
    config.setApiVersion("2.3");
    config.setProjectBaseDir(folder.toFile());
    config.setOutputBaseDir(folder.resolve("out").toFile());
    config.setCachesDir(folder.resolve("caches").toFile());
    config.setClassOutputDir(folder.resolve("out/classes").toFile());
    config.setJavaOutputDir(folder.resolve("out/java").toFile());
    config.setKotlinOutputDir(folder.resolve("out/kotlin").toFile());
    config.setResourceOutputDir(folder.resolve("out/resources").toFile());
    return config.build();
  }

  private void collect(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(Files.createDirectories(folder))) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        generated.put(
            folder.relativize(file).toString().replace('\\', '/'), Files.readString(file));
      }
    }
  }

  @Override
  public void error(String message, KSNode symbol) {
    try {
      String line =
          symbol != null && symbol.getLocation() instanceof FileLocation at
              ? Files.readAllLines(Path.of(at.getFilePath())).get(at.getLineNumber() - 1)
              : "";
      errors.add(line + "\n" + message);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void exception(Throwable thrown) {
    throw new AssertionError(thrown);
  }

  @Override
  public void warn(String message, KSNode symbol) {
    throw new AssertionError(message);
  }

  @Override
  public void info(String message, KSNode symbol) {}

  @Override
  public void logging(String message, KSNode symbol) {}
}
