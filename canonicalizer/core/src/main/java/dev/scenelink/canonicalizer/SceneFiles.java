package dev.scenelink.canonicalizer;

import dev.scenelink.canonicalizer.internal.files.FileKinds;
import dev.scenelink.canonicalizer.internal.files.FileResults;
import dev.scenelink.canonicalizer.internal.files.FileTree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds scenes and prefabs: the files named {@code .unity}, {@code .prefab} or {@code .scene}. It
 * is public only for SceneLink's own modules, and may change in any release.
 */
public final class SceneFiles {
  private SceneFiles() {}

  /**
   * Returns the {@code .scene} files among and below some paths, each once, in order of path. It
   * skips the folders that {@link ProjectCanonicalizer} skips.
   *
   * @throws IOException if a path is missing or unreadable, or is a file that is no scene or prefab
   */
  public static List<Path> findBuiltIn(List<Path> paths) throws IOException {
    Map<Path, IOException> failures = new LinkedHashMap<>();
    Set<Path> seen = new HashSet<>();
    List<Path> files = new ArrayList<>();
    for (Path path : paths) {
      files.addAll(FileTree.find(path, seen, failures));
    }
    if (!failures.isEmpty()) {
      Map.Entry<Path, IOException> first = failures.entrySet().iterator().next();
      String reason = FileResults.failed(first.getKey(), first.getValue()).reason();
      throw new IOException(first.getKey() + ": " + reason, first.getValue());
    }
    files.removeIf(file -> !FileKinds.hasExtension(file, ".scene"));
    Collections.sort(files);
    return files;
  }
}
