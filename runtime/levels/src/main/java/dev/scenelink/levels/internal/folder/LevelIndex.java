package dev.scenelink.levels.internal.folder;

import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.internal.gltf.GltfLevel;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.internal.text.Source;
import dev.scenelink.levels.internal.tiled.TiledMap;
import dev.scenelink.runtime.internal.place.Nearest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Levels that are files, by their paths from one folder. It is filled before it is shared. */
final class LevelIndex {
  /** Each search compares every id, so the time would otherwise grow with the square. */
  private static final int MAX_SEARCHES = 100;

  private final Map<String, Optional<String>> meant = new ConcurrentHashMap<>();
  private final Source source;
  private final String root;
  private final OldNames oldNames;
  private final List<Info> gltfLevels = new ArrayList<>();
  private final Map<String, Info> byId = new LinkedHashMap<>();
  private final Map<String, Info> byFoldedId = new LinkedHashMap<>();
  private final Map<String, List<Info>> byFoldedName = new LinkedHashMap<>();

  /** The old paths of the renamed levels, by their folded names. */
  private final Map<String, Map<String, Info>> byOldName = new LinkedHashMap<>();

  LevelIndex(Source source, String root, OldNames oldNames) {
    this.oldNames = oldNames;
    this.source = source;
    this.root = root;
  }

  /** Makes the level that has or had a path, without adding it. */
  Info describe(String asked) {
    Renamed renamed = oldNames.at(asked);
    String path = renamed == null ? asked : oldNames.fileOf(renamed);
    String id = idOf(renamed == null ? path : renamed.firstPath());
    String present = renamed == null ? id : idOf(renamed.path);
    Info level = new Info(id, FilePaths.withoutExtension(FilePaths.name(present)), path);
    level.setPath(renamed == null ? id : idOf(path));
    if (FilePaths.isGltf(path)) {
      level.placeWith(() -> GltfLevel.place(source, level));
      level.findNeighboursAmong(gltfLevels);
    } else {
      level.measureWith(() -> TiledMap.extentOf(source, path));
    }
    return level;
  }

  private String idOf(String path) {
    return Names.composed(FilePaths.relativize(root, path));
  }

  /** Returns the level at a path, which is added if it is new. */
  Info add(String path) {
    Info level = describe(path);
    Info known = byId.putIfAbsent(level.id(), level);
    if (known != null) {
      return known;
    }
    if (FilePaths.isGltf(level.file())) {
      gltfLevels.add(level);
    }
    Renamed renamed = oldNames.at(path);
    for (String old : renamed == null ? Collections.<String>emptyList() : renamed.allPaths()) {
      byOldName.computeIfAbsent(foldedNameOf(old), name -> new LinkedHashMap<>()).put(old, level);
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

  /**
   * The path of the level whose file is named most like this one's, if they are half the same. It
   * is null if there is none, or too many were asked for.
   */
  @Nullable String likelyMeant(String id) {
    if (meant.size() >= MAX_SEARCHES && !meant.containsKey(id)) {
      return null;
    }
    return meant.computeIfAbsent(id, this::search).orElse(null);
  }

  /** Folders only choose among namesakes, or a short path would be near to every name. */
  private Optional<String> search(String id) {
    String name = foldedNameOf(id);
    String nearest = Nearest.of(name, byFoldedName.keySet());
    if (nearest == null || !Names.areAlike(name, nearest)) {
      return Optional.empty();
    }
    List<String> ids = new ArrayList<>();
    byFoldedName.getOrDefault(nearest, Collections.emptyList()).forEach(it -> ids.add(it.path()));
    return Optional.ofNullable(Names.nearest(id, ids));
  }

  private static String foldedNameOf(String id) {
    return Names.fold(FilePaths.withoutExtension(FilePaths.name(id)));
  }

  /** The Tiled maps whose paths end in these steps, ignoring case and extension. */
  List<Info> mapsEndingIn(String written) {
    String path = FilePaths.normalize(written).replaceFirst("^(\\.\\./)++", "");
    String end =
        "/" + Names.fold(FilePaths.mayBeLevel(path) ? FilePaths.withoutExtension(path) : path);
    List<Info> found = new ArrayList<>();
    for (Info level : byFoldedName.getOrDefault(FilePaths.name(end), Collections.emptyList())) {
      if (endsIn(level.file(), end) && !FilePaths.isGltf(level.file())) {
        found.add(level);
      }
    }
    if (found.isEmpty()) {
      found.addAll(onceEndingIn(end));
      found.removeIf(level -> FilePaths.isGltf(level.file()));
    }
    return found;
  }

  /** The levels that had a path which ends in these folded steps, and that no file has taken. */
  Set<Info> onceEndingIn(String end) {
    Set<Info> found = new LinkedHashSet<>();
    byOldName
        .getOrDefault(FilePaths.name(end), Collections.emptyMap())
        .forEach(
            (old, level) -> {
              if (endsIn(old, end) && oldNames.whyTaken(old) == null) {
                found.add(level);
              }
            });
    return found;
  }

  private static boolean endsIn(String path, String end) {
    return ("/" + Names.fold(FilePaths.withoutExtension(path))).endsWith(end);
  }
}
