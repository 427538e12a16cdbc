package dev.scenelink.levels.internal.play;

import dev.scenelink.levels.model.LevelFiles;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Notes how each file was when it was first read, so that a later edit of it shows. */
public final class WatchedFiles implements LevelFiles {
  private final LevelFiles files;
  private final Map<String, Long> stamps = Collections.synchronizedMap(new HashMap<>());

  public WatchedFiles(LevelFiles files) {
    this.files = files;
  }

  @Override
  public InputStream open(String path) throws IOException {
    if (!stamps.containsKey(path)) {
      stamps.put(path, files.stamp(path));
    }
    return files.open(path);
  }

  @Override
  public List<String> list(String folder) throws IOException {
    return files.list(folder);
  }

  @Override
  public List<String> list(String folder, String ending) throws IOException {
    return files.list(folder, ending);
  }

  /**
   * Those of the files that have been read which have changed since, or since this last said so.
   */
  public Set<String> takeChanged() {
    Map<String, Long> before;
    synchronized (stamps) {
      before = new HashMap<>(stamps);
    }
    Set<String> changed = new TreeSet<>();
    before.forEach(
        (path, stamp) -> {
          long now = files.stamp(path);
          if (now != stamp) {
            stamps.put(path, now);
            changed.add(path);
          }
        });
    return changed;
  }
}
