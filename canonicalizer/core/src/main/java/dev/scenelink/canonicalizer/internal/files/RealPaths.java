package dev.scenelink.canonicalizer.internal.files;

import java.io.IOException;
import java.nio.file.Path;

/** One spelling for each file. */
public final class RealPaths {
  private RealPaths() {}

  /** Returns the absolute path with links followed, as far down as the path exists. */
  public static Path of(Path path) {
    Path absolute = path.toAbsolutePath();
    try {
      return absolute.toRealPath();
    } catch (IOException e) {
      Path parent = absolute.getParent();
      return parent == null ? absolute : of(parent).resolve(absolute.getFileName()).normalize();
    }
  }
}
