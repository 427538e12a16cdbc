package dev.scenelink.runtime.internal.place;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The {@link SlotList}s of some holders, so that the slots of one list find each other. */
public final class SlotLists {
  private @Nullable IdentityHashMap<Object, SlotList> byHolder;

  /** A holder's first list, from which {@link SlotList#next} leads to the others. */
  public @Nullable SlotList first(Object holder) {
    return byHolder == null ? null : byHolder.get(holder);
  }

  public @Nullable SlotList get(Object holder, FieldPlace field) {
    SlotList list = first(holder);
    while (list != null && list.field != field) {
      list = list.next;
    }
    return list;
  }

  public Set<Object> holders() {
    return byHolder == null ? Collections.emptySet() : byHolder.keySet();
  }

  public void add(SlotList list) {
    if (byHolder == null) {
      byHolder = new IdentityHashMap<>(4);
    }
    list.next = byHolder.put(list.holder, list);
  }

  public void remove(SlotList list) {
    SlotList before = requireNonNull(first(list.holder));
    if (before != list) {
      while (before.next != list) {
        before = requireNonNull(before.next);
      }
      before.next = list.next;
    } else if (list.next != null) {
      requireNonNull(byHolder).put(list.holder, list.next);
    } else {
      requireNonNull(byHolder).remove(list.holder);
    }
  }
}
