package dev.scenelink.canonicalizer.internal.project;

import dev.scenelink.canonicalizer.internal.files.FileKinds;
import dev.scenelink.canonicalizer.internal.files.FileStamp;
import dev.scenelink.canonicalizer.internal.files.FileTree;
import dev.scenelink.canonicalizer.internal.files.UnityProject;
import dev.scenelink.canonicalizer.internal.files.Workers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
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
 * @param stamps of every file, from before any was read
 */
record ProjectIndex(Map<Path, TextAsset> assets, Map<Path, FileStamp> stamps) {

  /** Lists every file. A folder that cannot be read may refer to anything, so that is a failure. */
  static Map<Path, FileStamp> listFiles(Path root) throws IOException {
    Map<Path, IOException> failures = new TreeMap<>();
    Map<Path, FileStamp> files = FileTree.walk(root, true, failures);
    if (!failures.isEmpty()) {
      throw failures.values().iterator().next();
    }
    return files;
  }

  static ProjectIndex read(Path root, Map<Path, Path> selectedByRealPath) throws IOException {
    Map<Path, FileStamp> stamps = listFiles(root);
    List<Path> spellings = new ArrayList<>(stamps.keySet());
    spellings.addAll(selectedByRealPath.values());
    Set<Path> files = new TreeSet<>();
    Map<Path, String> guids = new HashMap<>();
    for (Path file : spellings) {
      if (UnityProject.isTextAsset(file)) {
        Path real = file.toRealPath();
        files.add(real);
        String guid = FileKinds.isPrefab(file) ? UnityProject.guidOf(file) : null;
        if (guid != null) {
          guids.put(real, guid);
        }
      }
    }
    Map<String, String> prefabs = new HashMap<>();
    guids.values().forEach(guid -> prefabs.put(guid, guid));

    Map<Path, TextAsset> assets = new ConcurrentHashMap<>();
    Workers.map(
        List.copyOf(files),
        file -> {
          TextAsset asset = TextAsset.read(file, guids.get(file), prefabs);
          if (asset.guid() != null
              || !asset.mentions().isEmpty()
              || selectedByRealPath.containsKey(file)) {
            assets.put(file, asset);
          }
          return file;
        });
    return new ProjectIndex(new TreeMap<>(assets), stamps);
  }
}
