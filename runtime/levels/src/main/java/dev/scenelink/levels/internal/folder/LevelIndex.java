package dev.scenelink.levels.internal.folder;

import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.runtime.internal.place.Nearest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Levels that are files, by their paths from one folder. It is filled before it is shared. */
final class LevelIndex {
  /** Each search compares every id, so the time would otherwise grow with the square. */
  private static final int MAX_SEARCHES = 100;

  private final Map<String, String> nearest = new ConcurrentHashMap<>();
  private final String root;
  private final Map<String, Info> byId = new LinkedHashMap<>();
  private final Map<String, Info> byFoldedId = new LinkedHashMap<>();
  private final Map<String, List<Info>> byFoldedName = new HashMap<>();

  LevelIndex(String root) {
    this.root = root;
  }

  static boolean isGltf(String path) {
    String extension = FilePaths.extension(path);
    return extension.equals("glb") || extension.equals("gltf");
  }

  /** Whether a level may have this path's extension. */
  static boolean isLevel(String path) {
    String extension = FilePaths.extension(path);
    return isGltf(path)
        || extension.equals("tmx")
        || extension.equals("tmj")
        || extension.equals("json");
  }

  /** Makes a level without adding it. */
  Info describe(String path) {
    String id = Names.composed(FilePaths.relativize(root, path));
    return new Info(id, FilePaths.withoutExtension(FilePaths.name(id)), path);
  }

  /** Returns the level at a path, which is added if it is new. */
  Info add(String path) {
    Info level = describe(path);
    Info known = byId.putIfAbsent(level.id(), level);
    if (known != null) {
      return known;
    }
    byFoldedId.putIfAbsent(Names.fold(level.id()), level);
    byFoldedName.computeIfAbsent(Names.fold(level.name()), name -> new ArrayList<>(1)).add(level);
    return level;
  }

  Collection<Info> levels() {
    return byId.values();
  }

  /** A link that works on Windows, whatever its case, must lead to the same level everywhere. */
  @Nullable Info withId(String id) {
    Info level = byId.get(id);
    return level != null ? level : byFoldedId.get(Names.fold(id));
  }

  /** A file of the same name in another folder comes first, and then one that is half the same. */
  @Nullable String likelyMeant(String id) {
    String name = foldedNameOf(id);
    List<Info> namesakes = byFoldedName.get(name);
    if (namesakes != null) {
      return namesakes.size() == 1 ? namesakes.get(0).id() : nearest(id);
    }
    String nearest = nearest(id);
    return nearest != null && Names.areAlike(name, foldedNameOf(nearest)) ? nearest : null;
  }

  /** The id that is most like this one. It is null if there is none, or too many were asked for. */
  @Nullable String nearest(String id) {
    if (nearest.size() >= MAX_SEARCHES && !nearest.containsKey(id)) {
      return null;
    }
    Info level =
        byFoldedId.get(
            nearest.computeIfAbsent(id, any -> Nearest.of(Names.fold(id), byFoldedId.keySet())));
    return level == null ? null : level.id();
  }

  private static String foldedNameOf(String id) {
    return Names.fold(FilePaths.withoutExtension(FilePaths.name(id)));
  }

  /** The Tiled maps whose paths end in these steps, ignoring case and extension. */
  List<Info> mapsEndingIn(String written) {
    String path = FilePaths.normalize(written).replaceFirst("^(\\.\\./)++", "");
    String end = "/" + Names.fold(isLevel(path) ? FilePaths.withoutExtension(path) : path);
    List<Info> found = new ArrayList<>();
    for (Info level : byFoldedName.getOrDefault(FilePaths.name(end), Collections.emptyList())) {
      String whole = "/" + Names.fold(FilePaths.withoutExtension(level.file()));
      if (whole.endsWith(end) && !isGltf(level.file())) {
        found.add(level);
      }
    }
    return found;
  }
}
