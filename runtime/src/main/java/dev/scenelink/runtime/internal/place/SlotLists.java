package dev.scenelink.runtime.internal.place;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The {@link SlotList}s of some holders, so that the slots of one list find each other. */
public final class SlotLists {
  private @Nullable IdentityHashMap<Object, Map<FieldPlace, SlotList>> byHolder;

  public void add(SlotList list) {
    of(list.holder).put(list.field, list);
  }

  public @Nullable SlotList get(Object holder, FieldPlace field) {
    return of(holder).get(field);
  }

  private Map<FieldPlace, SlotList> of(Object holder) {
    if (byHolder == null) {
      byHolder = new IdentityHashMap<>(4);
    }
    Map<FieldPlace, SlotList> lists = byHolder.get(holder);
    if (lists == null) {
      lists = new HashMap<>(4);
      byHolder.put(holder, lists);
    }
    return lists;
  }
}
