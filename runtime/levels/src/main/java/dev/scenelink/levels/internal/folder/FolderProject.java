package dev.scenelink.levels.internal.folder;

import dev.scenelink.levels.internal.content.Content;
import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.internal.content.Project;
import dev.scenelink.levels.internal.gltf.GltfLevel;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Limits;
import dev.scenelink.levels.internal.text.Source;
import dev.scenelink.levels.internal.tiled.TiledFiles;
import dev.scenelink.levels.internal.tiled.TiledMap;
import dev.scenelink.levels.internal.tiled.TiledWorld;
import dev.scenelink.levels.model.LevelException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Tiled maps and glTF files, which are known by their paths from one folder. */
public final class FolderProject implements Project {
  private final Source source;
  private final String root;
  private final List<PropertyPair> pairs;
  private final TiledFiles tiled;
  private final LevelIndex listed;
  private final List<LevelException> warnings = new ArrayList<>();

  /** The levels that were asked for by path, and exist though they are not listed. */
  private final Map<String, Info> unlisted = new ConcurrentHashMap<>();

  private @Nullable LevelIndex wholeFolder;

  /** The {@code paths} are those of levels and of world files. */
  public FolderProject(
      Source source,
      String root,
      Collection<String> paths,
      List<PropertyPair> pairs,
      @Nullable String tiledProject) {
    this.source = source;
    this.root = root;
    this.pairs = pairs;
    this.tiled = new TiledFiles(source, root, tiledProject);
    this.listed = new LevelIndex(source, root);
    for (String path : paths) {
      if (isWorld(path)) {
        warnings.addAll(TiledWorld.read(source, path, listed::add));
      } else {
        listed.add(path);
      }
    }
  }

  /** Whether a file with this name is opened as a level or a world, and is no folder. */
  public static boolean isFile(String path) {
    return LevelIndex.isLevel(path) || isWorld(path);
  }

  private static boolean isWorld(String path) {
    return FilePaths.extension(path).equals("world");
  }

  /** The levels and worlds beneath a folder. Hidden files, backups and others' files are not. */
  public static List<String> scan(Source source, String folder) {
    List<String> paths = new ArrayList<>();
    scan(source, folder, 0, paths);
    return paths;
  }

  private static void scan(Source source, String folder, int depth, List<String> paths) {
    if (depth > Limits.DEPTH) {
      throw new LevelException(
          folder,
          0,
          "Folders are nested more than " + Limits.DEPTH + " deep. Open one further down.");
    }
    for (String name : source.list(folder)) {
      String path = FilePaths.resolve(folder, name);
      if (name.startsWith(".") || FilePaths.isBackup(name)) {
        continue;
      }
      if (name.endsWith("/")) {
        scan(source, path, depth + 1, paths);
      } else if (isEditors(source, path)) {
        paths.add(path);
      }
    }
  }

  private static boolean isEditors(Source source, String path) {
    if (FilePaths.extension(path).equals("json")) {
      return TiledMap.isMap(source, path);
    }
    return isWorld(path) ? TiledWorld.isWorld(source, path) : isFile(path);
  }

  @Override
  public List<LevelException> warnings() {
    return Collections.unmodifiableList(warnings);
  }

  @Override
  public List<Info> levels() {
    return new ArrayList<>(listed.levels());
  }

  @Override
  public @Nullable Info withId(String id) {
    Info level = listed.withId(id);
    return level != null || FilePaths.isRemote(id) ? level : at(FilePaths.resolve(root, id));
  }

  /** The level at a path, or null if there is no such file. */
  @Nullable Info at(String path) {
    Info described = listed.describe(path);
    Info level = listed.withId(described.id());
    if (level != null || !LevelIndex.isLevel(path)) {
      return level;
    }
    if (!unlisted.containsKey(described.id()) && source.exists(path)) {
      unlisted.putIfAbsent(described.id(), described);
    }
    return unlisted.get(described.id());
  }

  /** The id that a level at this path would have. */
  String idAt(String path) {
    return listed.describe(path).id();
  }

  /** The id of a listed level that a missing one may stand for, or null. */
  @Nullable String likelyMeant(String id) {
    return listed.likelyMeant(id);
  }

  /** The maps that one half of a pair may mean. Those beside the listed ones count second. */
  List<Info> mapsEndingIn(String written) {
    List<Info> found = listed.mapsEndingIn(written);
    return found.isEmpty() ? wholeFolder().mapsEndingIn(written) : found;
  }

  private synchronized LevelIndex wholeFolder() {
    if (wholeFolder == null) {
      LevelIndex index = new LevelIndex(source, root);
      scan(source, root).stream().filter(LevelIndex::isLevel).forEach(index::add);
      wholeFolder = index;
    }
    return wholeFolder;
  }

  @Override
  public Content read(Info level) {
    return LevelIndex.isGltf(level.file())
        ? GltfLevel.read(source, level, new TypedLinks(this, level, Collections.emptyList()))
        : TiledMap.read(tiled, level, new TypedLinks(this, level, pairs)::addTo);
  }
}
