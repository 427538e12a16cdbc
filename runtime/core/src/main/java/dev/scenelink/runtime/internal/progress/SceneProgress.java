package dev.scenelink.runtime.internal.progress;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.adapter.SceneSource;
import dev.scenelink.runtime.internal.table.SceneKey;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** The entries about one scene. */
public final class SceneProgress {
  /** A save of version 1 names a scene without saying which instance it is of. */
  public SceneKey key;

  /** Those about the objects of its file, and about those spawned in it, by their live IDs. */
  public final Map<LinkId, Entry> entries = new LinkedHashMap<>();

  /** Those about the living objects that are here, and that its file does not have. */
  public final Set<Entry> guests = new LinkedHashSet<>();

  /** See {@link SceneSource#highestNumber}. */
  public int highestNumber;

  /** Whether any entry may have an {@link Entry#oldName}. */
  public boolean hasOldEntries;

  SceneProgress(SceneKey key) {
    this.key = key;
  }

  boolean isEmpty() {
    return entries.isEmpty() && guests.isEmpty();
  }
}
