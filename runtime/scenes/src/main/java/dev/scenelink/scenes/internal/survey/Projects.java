package dev.scenelink.scenes.internal.survey;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tells apart the games that lie in one folder, each of which may have a scene called "hub". */
public final class Projects {
  private static final List<String> MARKS =
      List.of("scenelink.properties", "pom.xml", "settings.gradle", "settings.gradle.kts", ".git");

  private final Map<Path, Path> roots = new HashMap<>();

  /** Built-in scenes that are checked together are one game, wherever they lie. */
  static boolean areOneGame(Outline a, Outline b) {
    return a.project.equals(b.project)
        || (a.format == Outline.Format.SCENE && b.format == Outline.Format.SCENE);
  }

  /** The nearest folder above a file that starts a project, or else the file system's root. */
  public Path rootOf(Path file) {
    Path folder = file.toAbsolutePath().normalize().resolveSibling("");
    return roots.computeIfAbsent(folder, Projects::rootAround);
  }

  private static Path rootAround(Path start) {
    Path folder = start;
    while (folder.getParent() != null && !startsProject(folder)) {
      folder = folder.getParent();
    }
    return folder;
  }

  private static boolean startsProject(Path folder) {
    return MARKS.stream().anyMatch(mark -> Files.exists(folder.resolve(mark)));
  }
}
