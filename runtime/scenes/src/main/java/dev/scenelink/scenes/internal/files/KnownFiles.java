package dev.scenelink.scenes.internal.files;

import dev.scenelink.scenes.Scene;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds a scene's file by its id, where the game has not said how. It knows the files that were
 * read or saved in this run, and otherwise looks beside those for one that is named after the id.
 * Any thread may use it.
 *
 * @param <F> a file
 */
public abstract class KnownFiles<F> {
  private final Map<String, F> byId = new ConcurrentHashMap<>();

  /** Notes the file that a scene was read from or saved to. */
  public final void add(String id, F file) {
    byId.put(id, file);
  }

  /** Reads the scene with this id, or returns null if no file is found that has it. */
  public final @Nullable Scene find(String id) throws IOException {
    Set<F> candidates = new LinkedHashSet<>();
    F known = byId.get(id);
    if (known != null) {
      candidates.add(known);
    }
    // An id may come from a save game, and must not lead out of the folder.
    if (id.chars().noneMatch(c -> c < ' ' || "/\\:*?\"<>|".indexOf(c) >= 0)) {
      for (F other : new TreeMap<>(byId).values()) {
        String name = nameOf(other);
        int dot = name.lastIndexOf('.');
        candidates.add(sibling(other, dot < 0 ? id : id + name.substring(dot)));
      }
    }
    for (F file : candidates) {
      Scene scene = readIfThere(file);
      if (scene != null && scene.id().equals(id)) {
        return scene;
      }
    }
    return null;
  }

  /** The name of a file, without its folder. */
  protected abstract String nameOf(F file);

  /** The file with this name in the folder of another. */
  protected abstract F sibling(F file, String name);

  /** Reads a file, or returns null if there is none. */
  protected abstract @Nullable Scene readIfThere(F file) throws IOException;
}
