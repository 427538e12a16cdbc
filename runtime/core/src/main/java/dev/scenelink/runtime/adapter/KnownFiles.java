package dev.scenelink.runtime.adapter;

import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Where a scene's file may be, if the game has not said. It knows the files that were read or saved
 * in this run, and otherwise looks beside those for one that is named after the id. Any thread may
 * use it.
 *
 * @param <F> a file
 */
public abstract class KnownFiles<F> {
  private final Map<String, F> byId = new ConcurrentHashMap<>();

  /** For an adapter's kind of file. */
  protected KnownFiles() {}

  /** Notes the file that a scene was read from or saved to. */
  public final void add(String id, F file) {
    byId.put(id, file);
  }

  /** The files to try, in order. Each may be missing, or hold another scene. */
  public final Set<F> candidatesFor(String id) {
    Set<F> candidates = new LinkedHashSet<>();
    F known = byId.get(id);
    if (known != null) {
      candidates.add(known);
    }
    // An id may come from a save game, and must not lead out of the folder.
    if (id.matches("[^\\x00-\\x1f/\\\\:*?\"<>|]*")) {
      for (F other : new TreeMap<>(byId).values()) {
        String name = nameOf(other);
        int dot = name.lastIndexOf('.');
        candidates.add(sibling(other, dot < 0 ? id : id + name.substring(dot)));
      }
    }
    return candidates;
  }

  /** The name of a file, without its folder. */
  protected abstract String nameOf(F file);

  /** The file with this name in the folder of another. */
  protected abstract F sibling(F file, String name);
}
