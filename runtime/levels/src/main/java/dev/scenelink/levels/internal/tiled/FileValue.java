package dev.scenelink.levels.internal.tiled;

import dev.scenelink.levels.internal.text.FilePaths;

/** A {@code file} property, whose path starts at the folder of the file that sets it. */
final class FileValue {
  private final String setIn;
  private final String written;

  FileValue(String setIn, String written) {
    this.setIn = setIn;
    this.written = written;
  }

  /** The path as a map in this folder would write it. */
  String from(String folder) {
    String home = FilePaths.parent(setIn);
    boolean sameEverywhere =
        written.isEmpty() || FilePaths.isRemote(written) || FilePaths.isAbsolute(written);
    return sameEverywhere || home.equals(folder)
        ? written
        : FilePaths.relativize(folder, FilePaths.resolve(home, written));
  }
}
