package dev.scenelink.canonicalizer.internal.watch;

import dev.scenelink.canonicalizer.internal.files.RealPaths;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Counts the marks on each file that this program has open. */
public final class OpenFiles {
  private static final Map<Path, Integer> MARKS = new ConcurrentHashMap<>();

  private OpenFiles() {}

  public static void addMark(Path realPath) {
    MARKS.merge(realPath, 1, Integer::sum);
  }

  public static void removeMark(Path realPath) {
    MARKS.computeIfPresent(realPath, (unused, marks) -> marks == 1 ? null : marks - 1);
  }

  public static boolean isOpen(Path file) {
    return MARKS.containsKey(RealPaths.of(file));
  }
}
