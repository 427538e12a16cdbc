package dev.scenelink.levels.model;

import static java.util.Objects.requireNonNull;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.CRC32;

/**
 * Where levels are read from: the disk, a jar or an engine's assets. Paths have forward slashes,
 * and the empty path is the top folder. Background loading calls this on other threads.
 */
public interface LevelFiles {
  /**
   * Opens a file, which the caller closes.
   *
   * @throws FileNotFoundException if there is no such file
   */
  InputStream open(String path) throws IOException;

  /**
   * The names in a folder, with a slash after those of folders. It is empty if there is no such
   * folder, or if these files cannot be listed; levels are then found only by their paths.
   */
  default List<String> list(String folder) throws IOException {
    return Collections.emptyList();
  }

  /** Those of {@link #list} that end so. Override it if telling files from folders is slow. */
  default List<String> list(String folder, String ending) throws IOException {
    List<String> names = new ArrayList<>(list(folder));
    names.removeIf(name -> !name.endsWith(ending));
    return names;
  }

  /**
   * A number that changes when a file does, for {@code Levels.reloadChanged}. It is 0 for a file
   * that cannot be read. Unless it is overridden, it reads the whole file.
   */
  default long stamp(String path) {
    // TeaVM's CheckedInputStream cannot skip to the end.
    try (InputStream in = open(path)) {
      CRC32 sum = new CRC32();
      byte[] buffer = new byte[4096];
      long length = 0;
      for (int read; (read = in.read(buffer)) >= 0; length += read) {
        sum.update(buffer, 0, read);
      }
      return length << 32 | sum.getValue();
    } catch (IOException e) {
      return 0;
    }
  }

  /** The file system. A relative path starts at the working folder. */
  static LevelFiles disk() {
    return new DiskFiles();
  }

  /** The class path, whether it is made of folders or of jars. */
  static LevelFiles resources(ClassLoader loader) {
    return new ResourceFiles(requireNonNull(loader, "loader"));
  }
}
