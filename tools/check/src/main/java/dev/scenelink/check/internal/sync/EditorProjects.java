package dev.scenelink.check.internal.sync;

import dev.scenelink.check.internal.classes.GameClasses;
import dev.scenelink.check.internal.classes.Spellings;
import dev.scenelink.check.internal.search.FileSearch;
import dev.scenelink.check.internal.search.FolderSettings;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.scenes.internal.survey.Cause;
import dev.scenelink.scenes.internal.survey.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the editors' projects that serve some paths, and compares them with the classes. */
public final class EditorProjects {
  private static final String TILED = ".tiled-project";

  /** As far up as a game looks for its Tiled project. */
  private static final int FOLDERS_ABOVE = 4;

  private final GameClasses classes;
  private final Spellings spellings;

  public EditorProjects(GameClasses classes, Spellings spellings) {
    this.classes = classes;
    this.spellings = spellings;
  }

  /**
   * A draft for each project, or for a new Tiled project if there is none.
   *
   * @throws IOException if one is damaged, or from an editor whose definitions are not known
   */
  public List<Draft> draft(Collection<Path> paths) throws IOException {
    List<Draft> drafts = new ArrayList<>();
    try {
      for (Path file : find(paths)) {
        drafts.add(update(Draft.read(file)));
      }
      Path folder = paths.stream().filter(Files::isDirectory).findFirst().orElse(null);
      if (drafts.isEmpty() && folder != null) {
        drafts.add(update(Draft.create(folder.resolve("game" + TILED), TiledTypes.EMPTY_PROJECT)));
      }
    } catch (LevelException e) {
      throw new IOException(e.getMessage(), e);
    }
    return drafts;
  }

  /** Warns of each project that has fallen behind. */
  public void warn(Collection<Path> paths, List<Fault> faults) throws IOException {
    for (Path file : classes.types().isEmpty() ? List.<Path>of() : find(paths)) {
      try {
        List<String> behind = update(Draft.read(file)).behind;
        if (!behind.isEmpty()) {
          String message =
              "Its definitions have fallen behind the classes: %s. Close the editor, and run scenelink sync, gradle syncScenes or mvn compile scenelink:sync."
                  .formatted(Names.list(behind, it -> it));
          faults.add(new Fault(file, 0, Cause.STALE_DEFINITIONS, message));
        }
      } catch (LevelException e) {
        String message = "It cannot be compared with the classes. " + e.reason();
        faults.add(new Fault(file, e.line(), Cause.UNREAD, message));
      }
    }
  }

  private Draft update(Draft draft) throws IOException {
    if (draft.file.toString().endsWith(TILED)) {
      TiledTypes.update(draft, classes, spellings);
    } else {
      LdtkDefinitions.update(draft, classes);
    }
    return draft;
  }

  private static Collection<Path> find(Collection<Path> paths) throws IOException {
    List<Path> found = new ArrayList<>(FileSearch.projects(paths));
    for (Path path : paths) {
      if (!Files.isDirectory(path) && !Names.fold(path.toString()).matches(".*\\.(tm[xj]|world)")) {
        continue;
      }
      Path folder = Files.isDirectory(path) ? path : path.resolveSibling("");
      String named = FolderSettings.find(folder).tiledProject();
      if (named != null && named.endsWith(TILED)) {
        found.add(Path.of(named));
      } else if (named == null) {
        found.addAll(around(folder.toAbsolutePath().normalize()));
      }
    }
    Map<Path, Path> once = new LinkedHashMap<>();
    for (Path file : found) {
      once.putIfAbsent(file.toRealPath(), file);
    }
    return once.values();
  }

  /** The nearest Tiled project that is in a folder, or is above it and shows some of it. */
  private static List<Path> around(Path folder) throws IOException {
    Path at = folder;
    for (int above = 0; above <= FOLDERS_ABOVE && at != null; above++, at = at.getParent()) {
      String[] names = at.toFile().list((dir, it) -> it.endsWith(TILED) && !it.startsWith("."));
      for (String name : names == null ? List.<String>of() : Stream.of(names).sorted().toList()) {
        if (above == 0 || shows(at.resolve(name), folder)) {
          return List.of(at.resolve(name));
        }
      }
    }
    return List.of();
  }

  private static boolean shows(Path project, Path folder) throws IOException {
    try {
      return Draft.read(project).root.texts("folders").stream()
          .map(shown -> project.resolveSibling(shown).normalize())
          .anyMatch(shown -> folder.startsWith(shown) || shown.startsWith(folder));
    } catch (LevelException damaged) {
      return true; // Comparing it reports this.
    }
  }
}
