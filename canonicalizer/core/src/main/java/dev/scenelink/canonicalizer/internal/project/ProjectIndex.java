package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.internal.files.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The references between the files of a project. It holds no file's text.
 *
 * @param assets by real path: those selected, the prefabs, and all that refer to a prefab
 */
record ProjectIndex(Map<Path, TextAsset> assets, ProjectFiles files) {
  static ProjectIndex read(Path root, Map<Path, Path> selectedByRealPath) throws IOException {
    ProjectFiles files = new ProjectFiles(root, selectedByRealPath.values());
    Set<Path> realPaths = new TreeSet<>();
    for (Path file : files.textAssets) {
      realPaths.add(file.toRealPath());
    }
    Map<String, String> prefabs = new HashMap<>();
    for (PrefabMeta meta : files.metas.values()) {
      if (meta.fault() == null) {
        meta.guids().forEach(guid -> prefabs.put(guid, guid));
      }
    }
    GlobalIds globalIds = files.readGlobalIds();
    Map<Path, TextAsset> assets = new ConcurrentHashMap<>();
    Workers.map(
        List.copyOf(realPaths),
        file -> {
          TextAsset asset =
              TextAsset.read(
                  file, files.metas.getOrDefault(file, PrefabMeta.NONE), prefabs, globalIds);
          if (asset.guid() != null
              || !asset.mentions().isEmpty()
              || selectedByRealPath.containsKey(file)) {
            assets.put(file, asset);
          }
          return file;
        });
    return new ProjectIndex(new TreeMap<>(assets), files);
  }
}
