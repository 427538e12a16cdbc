package dev.scenelink.scenes.internal.graph;

import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/**
 * Remembers what a scene destroyed, for as long as anything still refers to it. A save can then
 * tell a stale reference, which is null, from one to an object that was never added, which is a
 * mistake.
 */
public final class DestroyedParts {
  private static final int FIRST_SWEEP = 64;

  private final List<WeakReference<Object>> destroyed = new ArrayList<>();
  private int nextSweep = FIRST_SWEEP;

  public void add(Object part) {
    if (destroyed.size() >= nextSweep) {
      // A pooled component dies many times and is never collected, so duplicates go too.
      Set<Object> remaining = Collections.newSetFromMap(new IdentityHashMap<>());
      addTo(remaining);
      destroyed.clear();
      remaining.forEach(each -> destroyed.add(new WeakReference<>(each)));
      nextSweep = FIRST_SWEEP + 2 * destroyed.size();
    }
    destroyed.add(new WeakReference<>(part));
  }

  /** Adds the destroyed objects that still exist to a set that compares by identity. */
  public void addTo(Set<Object> parts) {
    destroyed.forEach(reference -> parts.add(reference.get()));
    parts.remove(null);
  }
}
