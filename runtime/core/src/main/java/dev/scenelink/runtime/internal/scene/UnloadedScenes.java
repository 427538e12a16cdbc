package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.LinkId;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the IDs that unloaded scenes have and their files lack. If such a scene comes back from
 * memory, it must still be written before the links to it. It is forgotten once the game drops it.
 */
final class UnloadedScenes {
  private final ReferenceQueue<Object> dropped = new ReferenceQueue<>();
  private final Map<String, Entry> byName = new HashMap<>(2);

  void remember(String name, Object scene, List<LinkId> unsavedIds) {
    for (Object gone = dropped.poll(); gone != null; gone = dropped.poll()) {
      Entry entry = (Entry) gone;
      if (byName.get(entry.name) == entry) {
        byName.remove(entry.name);
      }
    }
    byName.put(name, new Entry(name, scene, unsavedIds.toArray(new LinkId[0]), dropped));
  }

  /** Returns the IDs and forgets them, or returns null unless this very scene was remembered. */
  @Nullable Set<LinkId> recall(String name, Object scene) {
    Entry entry = byName.get(name);
    if (entry == null || entry.get() != scene) {
      return null;
    }
    byName.remove(name);
    return new HashSet<>(Arrays.asList(entry.unsavedIds));
  }

  private static final class Entry extends WeakReference<Object> {
    final String name;
    final LinkId[] unsavedIds;

    Entry(String name, Object scene, LinkId[] unsavedIds, ReferenceQueue<Object> queue) {
      super(scene, queue);
      this.name = name;
      this.unsavedIds = unsavedIds;
    }
  }
}
