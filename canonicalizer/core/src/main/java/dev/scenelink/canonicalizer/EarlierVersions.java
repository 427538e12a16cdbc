package dev.scenelink.canonicalizer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.internal.files.Git;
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
    return file -> {
      Git git = new Git(file.toAbsolutePath().resolveSibling("."));
      byte[] tree = git.tryRun("rev-parse", "--verify", "--end-of-options", revision + "^{tree}");
      if (tree == null) {
        throw new IOException(
            "'" + revision + "' is no file, no folder, and no Git revision there");
      }
      String name = new String(tree, UTF_8).strip() + ":./" + file.getFileName();
      // The filters turn a pointer of Git LFS into its file.
      return git.tryRun("rev-parse", "--verify", name) == null
          ? null
          : git.run("cat-file", "--filters", name);
    };
  }
}
