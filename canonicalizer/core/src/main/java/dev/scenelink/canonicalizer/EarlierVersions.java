package dev.scenelink.canonicalizer;

import dev.scenelink.canonicalizer.internal.text.SizeLimit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Finds the earlier version of a regenerated file. It may be asked from several threads at once.
 */
public interface EarlierVersions {
  /** Returns the bytes of a file's earlier version, or null if the file is new. */
  byte @Nullable [] of(Path file) throws IOException;

  /** Gives one file as the earlier version of any. */
  static EarlierVersions inFile(Path earlier) {
    return file -> SizeLimit.read(earlier);
  }

  /** Looks in a folder that has the layout of the folder {@code current}. */
  static EarlierVersions inFolder(Path earlier, Path current) {
    Path root = current.toAbsolutePath().normalize();
    return file -> {
      Path absolute = file.toAbsolutePath().normalize();
      if (!absolute.startsWith(root)) {
        throw new IOException("it is not in " + root + ", so it has no place in " + earlier);
      }
      Path there = earlier.resolve(root.relativize(absolute));
      return Files.notExists(there) ? null : SizeLimit.read(there);
    };
  }

  /** Asks Git for each file as it is in a revision, such as {@code HEAD}, of its own repository. */
  static EarlierVersions inGit(String revision) {
    return new InGit(revision);
  }
}
