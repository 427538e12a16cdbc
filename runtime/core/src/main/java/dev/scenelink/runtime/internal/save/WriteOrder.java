package dev.scenelink.runtime.internal.save;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.table.SceneKey;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Orders the writes of one save, so that a crash between two of them loses nothing. A moved object
 * is written into its new scene before its old one, and a new ID before the links to it.
 */
final class WriteOrder {
  private final Map<LoadedScene, SaveInspection> scenes;
  private final Writer writer;
  private final Set<LoadedScene> written = new HashSet<>();

  WriteOrder(Map<LoadedScene, SaveInspection> scenes, Writer writer) {
    this.scenes = scenes;
    this.writer = writer;
  }

  void writeAll() throws IOException {
    Map<SceneKey, LoadedScene> byKey = new HashMap<>();
    for (LoadedScene scene : scenes.keySet()) {
      byKey.put(scene.key, scene);
    }
    Map<LoadedScene, List<LoadedScene>> receivers = new LinkedHashMap<>();
    Map<LoadedScene, List<LoadedScene>> awaited = new LinkedHashMap<>();
    Set<LoadedScene> anyReceiver = new HashSet<>();
    for (Map.Entry<LoadedScene, SaveInspection> entry : scenes.entrySet()) {
      List<SceneKey> homes = new ArrayList<>();
      for (LoadedScene home : entry.getValue().homesOfUnsavedTargets) {
        homes.add(home.key);
      }
      awaited.put(entry.getKey(), among(byKey, homes));
      List<LoadedScene> given = among(byKey, entry.getKey().gaveObjectsTo);
      receivers.put(entry.getKey(), given);
      anyReceiver.addAll(given);
    }
    for (LoadedScene scene : dependenciesFirst(receivers)) {
      if (anyReceiver.contains(scene)) {
        write(scene);
      }
    }
    for (LoadedScene scene : dependenciesFirst(awaited)) {
      for (LoadedScene home : requireNonNull(awaited.get(scene))) {
        // Links go both ways: that scene is written now for its IDs, and again for its links.
        if (!written.contains(home)) {
          write(home);
        }
      }
      write(scene);
    }
  }

  private void write(LoadedScene scene) throws IOException {
    Set<LoadedScene> unwritten =
        new HashSet<>(requireNonNull(scenes.get(scene)).homesOfUnsavedTargets);
    unwritten.retainAll(scenes.keySet());
    unwritten.removeAll(written);
    writer.write(scene, unwritten);
    written.add(scene);
  }

  private static <T> List<T> among(Map<SceneKey, T> byKey, Collection<SceneKey> keys) {
    List<T> found = new ArrayList<>();
    for (SceneKey key : keys) {
      T scene = byKey.get(key);
      if (scene != null) {
        found.add(scene);
      }
    }
    return found;
  }

  /** Each key after those that it lists, except where they form a circle. */
  private static <T> List<T> dependenciesFirst(Map<T, List<T>> dependencies) {
    List<T> order = new ArrayList<>();
    Map<T, Iterator<T>> visited = new HashMap<>();
    Deque<T> path = new ArrayDeque<>();
    for (T start : dependencies.keySet()) {
      T next = start;
      do {
        if (next != null && !visited.containsKey(next)) {
          visited.put(next, requireNonNull(dependencies.get(next)).iterator());
          path.push(next);
        }
        Iterator<T> rest = path.isEmpty() ? null : visited.get(path.element());
        next = rest != null && rest.hasNext() ? rest.next() : null;
        if (rest != null && next == null) {
          order.add(path.pop());
        }
      } while (!path.isEmpty());
    }
    return order;
  }

  interface Writer {
    /** Writes a scene without its links to the new IDs of the {@code unwritten} scenes. */
    void write(LoadedScene scene, Set<LoadedScene> unwritten) throws IOException;
  }
}
