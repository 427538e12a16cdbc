package dev.scenelink.releases;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The files that releases stored. They are never edited, and tests work on copies. */
public final class Frozen {
  /** Writes a sample into a folder. */
  public interface Writer {
    void write(Path folder) throws IOException;
  }

  private static final Path ROOT = Path.of("src/test/resources");

  private Frozen() {}

  /**
   * The folder of a sample, such as {@code 1.0.0/ashley}. If it does not exist, and {@code
   * on-release} is running the tests on the very release that it names, that release writes it.
   */
  public static Path sample(String name, Writer writer) throws IOException {
    Path sample = ROOT.resolve(name);
    if (!Files.exists(sample) && name.startsWith(System.getProperty("release") + "/")) {
      Path draft = Files.createTempDirectory("sample");
      writer.write(draft);
      copy(draft, sample);
    }
    return sample;
  }

  /** A folder of files that no release wrote, such as an editor's levels. */
  public static Path assets(String name) {
    return ROOT.resolve("assets").resolve(name);
  }

  /** Copies the files of one folder into another, which it returns. */
  public static Path copy(Path from, Path to) throws IOException {
    Files.createDirectories(to);
    try (Stream<Path> files = Files.list(from)) {
      for (Path file : files.toList()) {
        Files.copy(file, to.resolve(file.getFileName()));
      }
    }
    return to;
  }
}
