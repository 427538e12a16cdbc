package dev.scenelink.canonicalizer;

import dev.scenelink.canonicalizer.internal.watch.OpenFiles;
import java.nio.file.Path;

/** Lets tests ask what the watcher asks, since this module must not have the watcher's library. */
public final class OpenScenes {
  private OpenScenes() {}

  public static boolean isOpen(Path file) {
    return OpenFiles.isOpen(file);
  }
}
