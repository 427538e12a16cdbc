package dev.scenelink.check.internal.levels;

import dev.scenelink.check.internal.search.Candidate;
import dev.scenelink.check.internal.search.Copies;
import dev.scenelink.levels.model.LevelFiles;
import dev.scenelink.scenes.internal.survey.Projects;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sorts maps and glTF files into projects, since a name in a link means a map of its own game. */
public final class MapFolders {
  /** The disk, without the folders in which a name could find a stale copy of a map. */
  public static final LevelFiles ORIGINALS =
      new LevelFiles() {
        @Override
        public InputStream open(String path) throws IOException {
          return LevelFiles.disk().open(path);
        }

        @Override
        public List<String> list(String folder) throws IOException {
          List<String> names = new ArrayList<>(LevelFiles.disk().list(folder));
          names.removeIf(name -> name.endsWith("/") && Copies.areIn(Path.of(folder, name)));
          return names;
        }
      };

  /** The files of one project, and the folder at which their ids start. Paths are absolute. */
  public static final class Folder {
    public Path root;
    public final Set<Path> files = new LinkedHashSet<>();

    private Folder(Path root) {
      this.root = root;
    }
  }

  private final Projects projects = new Projects();
  private final Map<Path, Boolean> hasTiledProject = new HashMap<>();
  private final Map<Path, Folder> folders = new LinkedHashMap<>();

  static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }

  public Collection<Folder> all() {
    return folders.values();
  }

  /** Adds a level that is a candidate itself, or that the candidate's world file lists. */
  public void add(Path level, Candidate from) {
    Path project = projectOf(level);
    Path start = absolute(from.isNamed() ? from.file().resolveSibling("") : from.start());
    Path base = project.startsWith(start) ? project : start;
    Folder folder = folders.computeIfAbsent(project, key -> new Folder(base));
    while (!base.startsWith(folder.root) && folder.root.getParent() != null) {
      folder.root = folder.root.getParent();
    }
    folder.files.add(level);
  }

  private Path projectOf(Path level) {
    Path root = projects.rootOf(level);
    for (Path at = level.getParent(); at != null && !at.equals(root); at = at.getParent()) {
      if (hasTiledProject.computeIfAbsent(at, MapFolders::hasTiledProject)) {
        return at;
      }
    }
    return root;
  }

  private static boolean hasTiledProject(Path folder) {
    try (DirectoryStream<Path> found = Files.newDirectoryStream(folder, "*.tiled-project")) {
      return found.iterator().hasNext();
    } catch (IOException e) {
      return false; // A folder above the game need not be readable.
    }
  }
}
