package dev.scenelink.runtime.internal.parts;

import dev.scenelink.runtime.FrameBudget;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The owner of each part of one scene. The thread that reads the scene fills it. While the scene is
 * loaded it is in a {@link PartIndex}, which it keeps up to date.
 *
 * @param <V> an owner
 */
public final class SceneParts<V> {
  private static final int PARTS_PER_SLICE = 128;

  private final IdentityHashMap<Object, V> owners = new IdentityHashMap<>();
  private @Nullable PartIndex<V> index;
  private boolean copied;
  private boolean leaving;

  /** The parts that have yet to be copied into the index, or taken out of it. */
  private @Nullable Iterator<Map.Entry<Object, V>> rest;

  public @Nullable V ownerOf(Object part) {
    return owners.get(part);
  }

  public void put(Object part, V owner) {
    proceed(FrameBudget.UNLIMITED);
    owners.put(part, owner);
    if (index != null && copied) {
      index.put(part, owner);
    }
  }

  /** Returns whether the part was here. */
  public boolean remove(Object part) {
    proceed(FrameBudget.UNLIMITED);
    V owner = owners.remove(part);
    if (owner != null && index != null && copied) {
      index.remove(part, owner);
    }
    return owner != null;
  }

  /** Joins an index as far as the budget allows, and returns whether that is done. */
  public boolean join(PartIndex<V> joined, FrameBudget budget) {
    if (index != joined || leaving) {
      leave(FrameBudget.UNLIMITED);
      index = joined;
      leaving = false;
      copied = !joined.startAsking(this);
      rest = copied ? owners.entrySet().iterator() : null;
    }
    return proceed(budget);
  }

  /** Leaves the index as far as the budget allows, and returns whether that is done. */
  public boolean leave(FrameBudget budget) {
    if (index != null && !leaving) {
      leaving = true;
      index.stopAsking(this);
      rest = copied ? owners.entrySet().iterator() : null;
    }
    return proceed(budget);
  }

  private boolean proceed(FrameBudget budget) {
    while (index != null && rest != null && rest.hasNext()) {
      if (budget.isSpent()) {
        return false;
      }
      for (int i = 0; i < PARTS_PER_SLICE && rest.hasNext(); i++) {
        Map.Entry<Object, V> part = rest.next();
        if (leaving) {
          index.remove(part.getKey(), part.getValue());
        } else {
          index.put(part.getKey(), part.getValue());
        }
      }
    }
    rest = null;
    if (leaving) {
      index = null;
    }
    return true;
  }
}
