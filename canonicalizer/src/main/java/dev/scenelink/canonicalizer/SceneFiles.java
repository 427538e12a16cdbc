package dev.scenelink.canonicalizer;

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
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Finds scenes and prefabs: the files named {@code .unity}, {@code .prefab} or {@code .scene}. It
 * is public only for SceneLink's own modules, and may change in any release.
 */
public final class SceneFiles {
  private SceneFiles() {}

  /**
   * Returns the {@code .scene} files among and below some paths, each once, in order of path. It
   * skips {@code .git}, a Unity project's {@code Library} and {@code Temp}, and links to folders.
   *
   * @throws IOException if a path is missing or unreadable, or is a file that is no scene or prefab
   */
  public static List<Path> findBuiltIn(List<Path> paths) throws IOException {
    Map<Path, IOException> failures = new LinkedHashMap<>();
    Set<Path> seen = new HashSet<>();
    List<Path> files = new ArrayList<>();
    for (Path path : paths) {
      files.addAll(find(path, seen, failures));
    }
    if (!failures.isEmpty()) {
      Map.Entry<Path, IOException> first = failures.entrySet().iterator().next();
      String reason = FileResult.failed(first.getKey(), first.getValue()).reason();
      throw new IOException(first.getKey() + ": " + reason, first.getValue());
    }
    files.removeIf(file -> !hasExtension(file, ".scene"));
    Collections.sort(files);
    return files;
  }

  /** Returns the files whose real paths are not yet in {@code seen}, and adds them to it. */
  static List<Path> find(Path path, Set<Path> seen, Map<Path, IOException> failures) {
    List<Path> files = new ArrayList<>();
    for (Path file : walk(path, false, failures).keySet()) {
      if (isSceneOrPrefab(file)) {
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

  static boolean isSceneOrPrefab(Path file) {
    return hasExtension(file, ".unity") || isPrefab(file) || hasExtension(file, ".scene");
  }

  static boolean isPrefab(Path file) {
    return hasExtension(file, ".prefab");
  }

  static boolean hasExtension(Path file, String extension) {
    String name = file.toString();
    int length = extension.length();
    return name.regionMatches(true, name.length() - length, extension, 0, length);
  }

  static boolean isSkipped(Path folder) {
    return folder.endsWith(".git") || UnityProject.isScratchFolder(folder);
  }

  /** Returns every regular file at or below a path. */
  static Map<Path, Stamp> walk(Path start, boolean intoLinks, Map<Path, IOException> failures) {
    Map<Path, Stamp> files = new TreeMap<>();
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
              files.put(file, Stamp.of(attributes));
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
