package dev.scenelink.canonicalizer.internal.watch;

import dev.scenelink.canonicalizer.internal.files.RealPaths;
import dev.scenelink.canonicalizer.internal.files.UnityProject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/** Checks the folders that a watcher is asked to watch. */
public final class FolderSelection {
  private FolderSelection() {}

  /** Returns each folder's real path, with the tidy spelling of the name that led to it. */
  public static Map<Path, String> resolve(Path project, Collection<String> names) {
    boolean unity = project.equals(UnityProject.around(project));
    Map<Path, String> folders = new LinkedHashMap<>();
    for (String name : names) {
      if (name == null || name.isBlank()) {
        throw new IllegalArgumentException("a folder to watch has no name");
      }
      Path relative = project.getFileSystem().getPath(name.replace('\\', '/')).normalize();
      if (relative.getRoot() != null) {
        throw refusal(name, "give it relative to " + project);
      }
      Path folder = RealPaths.of(project.resolve(relative));
      if (relative.startsWith("..") || !folder.startsWith(project)) {
        throw refusal(name, "it leads out of " + project);
      }
      if (unity && !folder.startsWith(project.resolve("Assets"))) {
        throw refusal(name, "in a Unity project it must lie under Assets");
      }
      if (!Files.isDirectory(folder)) {
        throw refusal(name, "there is no such folder in " + project);
      }
      String tidy = relative.toString().replace('\\', '/');
      folders.putIfAbsent(folder, tidy.isEmpty() ? "." : tidy);
    }
    return folders;
  }

  private static IllegalArgumentException refusal(String name, String reason) {
    return new IllegalArgumentException("cannot watch '" + name + "': " + reason);
  }
}
