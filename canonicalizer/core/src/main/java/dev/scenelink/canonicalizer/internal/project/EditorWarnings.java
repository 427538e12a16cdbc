package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.FileResult;
import dev.scenelink.canonicalizer.internal.files.FileKinds;
import dev.scenelink.canonicalizer.internal.files.RealPaths;
import dev.scenelink.canonicalizer.internal.files.UnityProject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Warns of files that were rewritten while a Unity editor may have held their old IDs. */
public final class EditorWarnings {
  private EditorWarnings() {}

  /** Returns one warning for each open project in which a scene or prefab was rewritten. */
  public static List<String> about(List<FileResult> results) {
    Set<Path> folders = new HashSet<>();
    Set<Path> projects = new TreeSet<>();
    for (FileResult result : results) {
      Path file = result.file().toAbsolutePath();
      if (result.status() == FileResult.Status.REWRITTEN
          && !FileKinds.hasExtension(file, ".scene")
          && folders.add(file.resolveSibling("."))
          && UnityProject.isOpenInEditor(file)) {
        projects.add(UnityProject.scopeOf(RealPaths.of(file)));
      }
    }
    List<String> warnings = new ArrayList<>();
    for (Path project : projects) {
      warnings.add(
          "Unity has "
              + project
              + " open; reopen the rewritten scenes and prefabs there, or it will save their old"
              + " IDs again");
    }
    return warnings;
  }
}
