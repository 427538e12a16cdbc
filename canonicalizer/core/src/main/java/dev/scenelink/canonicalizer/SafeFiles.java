package dev.scenelink.canonicalizer;

import dev.scenelink.io.AtomicFiles;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Replaces a file so that a reader, or a crash, finds all of the old bytes or all of the new.
 *
 * <p>The bytes are staged beside the file, flushed, and renamed over it. Permissions and symbolic
 * links survive, and a read-only file is refused. A process that is killed may leave a staged file
 * named {@code .<random>.scenelink.tmp}, which Unity ignores and which is safe to delete.
 *
 * <p>This class forwards to {@code dev.scenelink.io.AtomicFiles}, which also runs on Java 8.
 */
public final class SafeFiles {
  private SafeFiles() {}

  /**
   * Gives a file these bytes, creating it if need be. Its folder must exist.
   *
   * @return false if the file already held them, and so was not written
   * @throws IOException if it cannot be written, in which case it is as it was
   */
  public static boolean write(Path file, byte[] bytes) throws IOException {
    return AtomicFiles.write(file, bytes);
  }
}
