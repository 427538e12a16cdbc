package dev.scenelink.levels.internal.folder;

import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.internal.content.Written;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the levels that the links and warps of one level name. */
final class MapNames {
  /** What a name turned out to mean. */
  static final class Found {
    /** The map's id, or what stands for it if there is a problem. */
    final String id;

    final @Nullable Info map;
    final @Nullable String problem;

    Found(Info map) {
      this.id = map.id();
      this.map = map;
      this.problem = null;
    }

    Found(String id, String problem) {
      this.id = id;
      this.map = null;
      this.problem = problem;
    }
  }

  private final FolderProject project;
  private final Info level;
  private final String folder;
  private final Map<String, Found> byPath = new HashMap<>();
  private final Map<String, Found> byName = new HashMap<>();
  private final Map<String, Boolean> jsonMaps = new HashMap<>();

  MapNames(FolderProject project, Info level) {
    this.project = project;
    this.level = level;
    this.folder = FilePaths.parent(level.file());
  }

  /** Whether a file is a map. JSON must show that, since games keep much else in it. */
  boolean isMap(String path) {
    return !FilePaths.extension(path).equals("json")
        || jsonMaps.computeIfAbsent(path, it -> project.isJsonMap(project.pathIn(level, it)));
  }

  /** The map at a path from this map's folder. */
  Found at(String path) {
    return byPath.computeIfAbsent(
        path,
        file -> {
          if (FilePaths.isRemote(file)) {
            return new Found(file, file + " is never fetched. Give a relative path.");
          }
          String whole = project.pathIn(level, file);
          Info map = project.at(whole);
          if (map != null) {
            return new Found(map);
          }
          String id = project.idAt(whole);
          String taken = project.whyTaken(whole);
          return new Found(id, taken != null ? taken : absence(file, id));
        });
  }

  private String absence(String file, String id) {
    String nearest = project.likelyMeant(id);
    return "There is no file "
        + file
        + "."
        + (nearest == null
            ? ""
            : " The nearest is \""
                + FilePaths.relativize(FilePaths.parent(level.path()), nearest)
                + "\".")
        + " Correct the path, which starts at the folder of "
        + FilePaths.name(level.file())
        + ".";
  }

  /** Whether a name can only be a path from this map's folder. */
  boolean isPath(String name) {
    return name.startsWith(".") && at(name).map != null;
  }

  Found of(Written name) {
    return name.isPath ? at(name.name()) : byName.computeIfAbsent(name.name(), this::search);
  }

  /** The map whose path ends in a name. Of several, the one that is most like this map is meant. */
  private Found search(String name) {
    List<Info> maps = new ArrayList<>(project.mapsEndingIn(name));
    String beside = stem(FilePaths.resolve(folder, name));
    prefer(maps, map -> FilePaths.extension(map.file()).equals(FilePaths.extension(name)));
    prefer(maps, map -> stem(map.file()).equals(beside));
    prefer(maps, map -> FilePaths.extension(map.file()).equals(FilePaths.extension(level.file())));
    if (maps.size() == 1) {
      return new Found(maps.get(0));
    } else if (maps.isEmpty() && FilePaths.mayBeLevel(name) && at(name).map != null) {
      return at(name); // It is in a folder that cannot be listed, or above the one that is open.
    } else if (!maps.isEmpty()) {
      return new Found(
          name,
          "The paths of several maps end in \""
              + name
              + "\": "
              + Names.list(maps, Info::path)
              + ". Add the folder's name, or rename a map.");
    }
    String nearest = project.likelyMeant(FilePaths.mayBeLevel(name) ? name : name + ".tmx");
    return new Found(
        name,
        "There is no map \""
            + name
            + "\"."
            + (nearest == null ? "" : " The nearest is \"" + nearest + "\".")
            + " Correct the name, or restore the map.");
  }

  private static String stem(String path) {
    return Names.fold(FilePaths.mayBeLevel(path) ? FilePaths.withoutExtension(path) : path);
  }

  private static void prefer(List<Info> maps, Predicate<Info> better) {
    if (maps.stream().anyMatch(better)) {
      maps.removeIf(better.negate());
    }
  }
}
