package dev.scenelink.levels.internal.folder;

import dev.scenelink.levels.internal.content.Content;
import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.internal.content.Item;
import dev.scenelink.levels.internal.content.Project;
import dev.scenelink.levels.internal.gltf.GltfLevel;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Limits;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.internal.text.Source;
import dev.scenelink.levels.internal.tiled.TiledFiles;
import dev.scenelink.levels.internal.tiled.TiledMap;
import dev.scenelink.levels.internal.tiled.TiledWorld;
import dev.scenelink.levels.model.LevelException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tiled maps and glTF files, which are known by their paths from one folder. */
public final class FolderProject implements Project {
  final WarpForms warps;
  private final Source source;
  private final String root;
  private final List<PropertyPair> pairs;
  private final OldNames oldNames;
  private final TiledFiles tiled;
  private final LevelIndex listed;
  private final List<LevelException> warnings = new ArrayList<>();

  private final Set<String> refused = new HashSet<>();

  /** The levels that were asked for by path, and exist though they are not listed. */
  private final Map<String, Info> unlisted = new ConcurrentHashMap<>();

  private @Nullable LevelIndex wholeFolder;

  /** The {@code paths} are those of levels and of world files. */
  public FolderProject(
      Source source,
      String root,
      Collection<String> paths,
      List<PropertyPair> pairs,
      WarpForms warps,
      @Nullable String tiledProject) {
    this.source = source;
    this.root = root;
    this.pairs = pairs;
    this.warps = warps;
    this.tiled = new TiledFiles(source, root, tiledProject);
    this.oldNames = new OldNames(source, root);
    this.listed = new LevelIndex(source, root, oldNames);
    for (String path : paths) {
      if (isWorld(path)) {
        warnings.addAll(TiledWorld.read(source, path, this::follow, this::list));
      } else {
        list(path);
      }
    }
  }

  /** The file that is meant by a path which may be an old one. */
  private String follow(String path) {
    Renamed renamed = oldNames.at(path);
    return renamed == null || oldNames.whyTaken(path) != null ? path : oldNames.fileOf(renamed);
  }

  /** Adds the level at a path, unless that file has taken another's old name. */
  private @Nullable Info list(String path) {
    String taken = oldNames.whyTaken(path);
    if (taken != null && refused.add(path)) {
      warnings.add(new LevelException(path, 0, taken));
    }
    return taken == null ? listed.add(path) : null;
  }

  /** Whether a file with this name is opened as a level or a world, and is no folder. */
  public static boolean isFile(String path) {
    return FilePaths.mayBeLevel(path) || isWorld(path);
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
    return level != null || FilePaths.isRemote(id) ? level : owner(FilePaths.resolve(root, id));
  }

  @Override
  public List<Info> formerlyCalled(String name) {
    return new ArrayList<>(listed.onceEndingIn("/" + Names.fold(name)));
  }

  /** The level that a link means by a path, or null if there is none, or that is in doubt. */
  @Nullable Info at(String path) {
    return whyTaken(path) == null ? owner(path) : null;
  }

  /** See {@link OldNames#whyTaken}. */
  @Nullable String whyTaken(String path) {
    return oldNames.whyTaken(path);
  }

  /**
   * The path that a level means by one in its links. An export, a template or another branch may
   * still give it from a folder that the level has left.
   */
  String pathIn(Info level, String written) {
    String path = FilePaths.resolve(FilePaths.parent(level.file()), written);
    Renamed renamed = oldNames.at(level.file());
    if (renamed == null || source.exists(follow(path))) {
      return path;
    }
    List<String> homes = renamed.allPaths();
    for (int i = homes.size() - 1; i >= 0; i--) {
      String earlier = FilePaths.resolve(FilePaths.parent(homes.get(i)), written);
      if (!earlier.equals(path) && source.exists(follow(earlier))) {
        return earlier;
      }
    }
    return path;
  }

  private @Nullable Info owner(String path) {
    Info described = listed.describe(path);
    Info level = listed.withId(described.id());
    if (level != null || !FilePaths.mayBeLevel(path)) {
      return level;
    }
    if (!unlisted.containsKey(described.id()) && source.exists(described.file())) {
      unlisted.putIfAbsent(described.id(), described);
    }
    return unlisted.get(described.id());
  }

  /** Whether there is a map at the path of a JSON file. */
  boolean isJsonMap(String path) {
    return listed.withId(idAt(path)) != null || TiledMap.isMap(source, follow(path));
  }

  /** The id that a level at this path would have. */
  String idAt(String path) {
    return listed.describe(path).id();
  }

  /** The path of a listed level that a missing one may stand for, or null. */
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
      LevelIndex index = new LevelIndex(source, root, oldNames);
      scan(source, root).stream()
          .filter(path -> FilePaths.mayBeLevel(path) && whyTaken(path) == null)
          .forEach(index::add);
      wholeFolder = index;
    }
    return wholeFolder;
  }

  @Override
  public Content read(Info level) {
    if (FilePaths.isGltf(level.file())) {
      return GltfLevel.read(source, level, new TypedLinks(this, level, Collections.emptyList()));
    }
    Renamed renamed = oldNames.at(level.file());
    TypedLinks typed = new TypedLinks(this, level, pairs);
    Consumer<Item> linker = typed::addTo;
    Set<String> mapFiles = Collections.newSetFromMap(new IdentityHashMap<>(0));
    return TiledMap.read(
            tiled,
            level,
            renamed == null ? linker : linker.andThen(renamed::giveOldNames),
            mapFiles)
        .withWarps(new Warps(level, pairs, warps, typed, mapFiles));
  }
}
