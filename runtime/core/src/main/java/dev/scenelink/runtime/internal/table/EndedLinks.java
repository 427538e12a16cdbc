package dev.scenelink.runtime.internal.table;

import dev.scenelink.runtime.LinkAddress;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The holders that have lost a row of one table, and so may have none left. With each are the links
 * in the scene's file that have ended, by key. A key with no address counts as changed all the
 * same.
 */
public final class EndedLinks {
  private static final Map<String, @Nullable LinkAddress> NONE = Collections.emptyMap();

  private final IdentityHashMap<Object, Map<String, @Nullable LinkAddress>> byHolder =
      new IdentityHashMap<>(1);

  EndedLinks() {}

  public Set<Object> holders() {
    return byHolder.keySet();
  }

  public Map<String, @Nullable LinkAddress> of(Object holder) {
    Map<String, @Nullable LinkAddress> ended = byHolder.get(holder);
    return ended != null ? ended : NONE;
  }

  public void add(Object holder, String key, @Nullable LinkAddress address) {
    if (of(holder).isEmpty()) {
      byHolder.put(holder, new HashMap<String, @Nullable LinkAddress>(2));
    }
    of(holder).put(key, address);
  }

  /** Notes a holder whose link was in no file. */
  void add(Object holder) {
    byHolder.put(holder, of(holder));
  }

  /** Lets go of a holder that has no rows left. */
  public void forget(Object holder) {
    byHolder.remove(holder);
  }

  void markSaved() {
    for (Map.Entry<Object, Map<String, @Nullable LinkAddress>> holder : byHolder.entrySet()) {
      holder.setValue(NONE);
    }
  }
}
