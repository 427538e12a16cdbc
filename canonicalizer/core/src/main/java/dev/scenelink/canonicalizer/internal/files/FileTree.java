package dev.scenelink.canonicalizer.internal.files;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Lists the files below a folder. */
public final class FileTree {
  private FileTree() {}

  /** Returns the files whose real paths are not yet in {@code seen}, and adds them to it. */
  public static List<Path> find(Path path, Set<Path> seen, Map<Path, IOException> failures) {
    List<Path> files = new ArrayList<>();
    for (Path file : walk(path, false, failures).keySet()) {
      if (FileKinds.isSceneOrPrefab(file)) {
        if (seen.add(RealPaths.of(file))) {
          files.add(file);
        }
      } else if (file.equals(path)) {
        String reason = "not a .unity, .prefab or .scene file";
        failures.put(file, new FileSystemException(file.toString(), null, reason));
      }
    }
    return files;
  }

  public static boolean isSkipped(Path folder) {
    return folder.endsWith(".git")
        || folder.endsWith(".vs")
        || folder.endsWith(".idea")
        || UnityProject.isForeignFolder(folder);
  }

  /** Returns every regular file at or below a path. */
  public static Map<Path, FileStamp> walk(
      Path start, boolean intoLinks, Map<Path, IOException> failures) {
    Map<Path, FileStamp> files = new TreeMap<>();
    var visitor =
        new SimpleFileVisitor<Path>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            boolean skip = isSkipped(folder) || (!intoLinks && Files.isSymbolicLink(folder));
            return skip && !folder.equals(start)
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile()) {
              files.put(file, FileStamp.of(attributes));
            } else if (file.equals(start)) {
              failures.put(file, new FileSystemException(file.toString(), null, "not a file"));
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure) {
            boolean harmless =
                failure instanceof FileSystemLoopException
                    || failure instanceof NoSuchFileException
                    || isSkipped(file);
            if (!harmless || file.equals(start)) {
              failures.put(file, failure);
            }
            return FileVisitResult.CONTINUE;
          }
        };
    try {
      Files.walkFileTree(start, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
    } catch (IOException e) {
      failures.put(start, e);
    }
    return files;
  }
}
