package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.FileResult;
import dev.scenelink.canonicalizer.internal.files.FileKinds;
import dev.scenelink.canonicalizer.internal.files.RealPaths;
import dev.scenelink.canonicalizer.internal.files.UnityProject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** A Unity editor that has the project open, and so holds IDs that no file shows. */
public final class OpenEditor {
  private OpenEditor() {}

  /**
   * Leaves alone what an open editor may be using, such as a prefab in a scene that is not saved
   * yet. A generator that runs within the editor names the files that it has written.
   */
  public static Guard unlessNamed(Collection<Path> named) {
    Set<Path> files = named.stream().map(RealPaths::of).collect(Collectors.toSet());
    return (path, file, rewrite) ->
        UnityProject.isOpenInEditor(path) && !files.contains(RealPaths.of(path))
            ? "Unity has the project open, and may hold its IDs; close Unity, or name this file"
            : "";
  }

  /** Returns one warning for each open project in which a scene or prefab was rewritten. */
  public static List<String> warningsAbout(List<FileResult> results) {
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
