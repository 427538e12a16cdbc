package dev.scenelink.cli;

import dev.scenelink.canonicalizer.EarlierVersions;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Tells what the value of {@code --like} names. */
final class LikeOption {
  private LikeOption() {}

  static EarlierVersions find(String value, List<Path> paths) {
    // A revision may hold signs that no file name has on Windows, which File does not mind.
    if (!new File(value).exists()) {
      return EarlierVersions.inGit(value);
    }
    Path old = Path.of(value);
    boolean oneFolder = paths.size() == 1 && Files.isDirectory(paths.get(0));
    if (!Files.isDirectory(old)) {
      SceneLink.refuseIf(
          paths.size() > 1 || oneFolder,
          "--like names one file, so give one file, or name a folder");
      return EarlierVersions.inFile(old);
    }
    // The folder stands for the current folder if it has the paths, and otherwise for their own.
    Path here = Path.of("").toAbsolutePath();
    List<Path> absolute = paths.stream().map(path -> path.toAbsolutePath().normalize()).toList();
    if (absolute.stream().allMatch(path -> path.startsWith(here))
        && absolute.stream().anyMatch(path -> Files.exists(old.resolve(here.relativize(path))))) {
      return EarlierVersions.inFolder(old, here);
    }
    return EarlierVersions.inFolder(old, commonFolder(absolute, here));
  }

  private static Path commonFolder(List<Path> paths, Path otherwise) {
    Path folder = paths.isEmpty() ? null : paths.get(0);
    while (folder != null && !holdsAll(folder, paths)) {
      folder = folder.getParent();
    }
    return folder == null ? otherwise : folder;
  }

  private static boolean holdsAll(Path folder, List<Path> paths) {
    return Files.isDirectory(folder) && paths.stream().allMatch(path -> path.startsWith(folder));
  }
}
