package dev.scenelink.canonicalizer;

import dev.scenelink.canonicalizer.internal.files.RealPaths;
import dev.scenelink.canonicalizer.internal.watch.OpenFiles;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Marks a scene file as open in this program, so that no watcher here rewrites it. Watchers take
 * the file up once every mark on it is closed. Any thread may make or close a mark.
 */
public final class OpenScene implements AutoCloseable {
  private final Path file;
  private final AtomicBoolean closed = new AtomicBoolean();

  private OpenScene(Path file) {
    this.file = file;
  }

  /** Marks a file, which need not exist yet, until the result is closed. */
  public static OpenScene mark(Path file) {
    Path real = RealPaths.of(file);
    OpenFiles.addMark(real);
    return new OpenScene(real);
  }

  /** Removes this mark. Closing it again does nothing. */
  @Override
  public void close() {
    if (!closed.getAndSet(true)) {
      OpenFiles.removeMark(file);
    }
  }
}
