package dev.scenelink.canonicalizer;

import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Marks a scene file as open in this program, so that no watcher here rewrites it. Watchers take
 * the file up once every mark on it is closed. Any thread may make or close a mark.
 */
public final class OpenScene implements AutoCloseable {
  private static final Map<Path, Integer> MARKS = new ConcurrentHashMap<>();

  private final Path file;
  private final AtomicBoolean closed = new AtomicBoolean();

  private OpenScene(Path file) {
    this.file = file;
  }

  /** Marks a file, which need not exist yet, until the result is closed. */
  public static OpenScene mark(Path file) {
    Path real = RealPaths.of(file);
    MARKS.merge(real, 1, Integer::sum);
    return new OpenScene(real);
  }

  static boolean isOpen(Path file) {
    return MARKS.containsKey(RealPaths.of(file));
  }

  /** Removes this mark. Closing it again does nothing. */
  @Override
  public void close() {
    if (!closed.getAndSet(true)) {
      MARKS.computeIfPresent(file, (unused, marks) -> marks == 1 ? null : marks - 1);
    }
  }
}
