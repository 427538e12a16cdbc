package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotList;
import dev.scenelink.runtime.internal.place.SlotPlace;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Notices, during one save, two link fields that hold the same array or list. Clearing a slot for
 * one of them would look to the other like game code ending its link.
 */
final class SharedLists {
  private final SceneDirectory scenes;
  private final Messages messages;

  /** Built on first use, from the lists of all loaded scenes. */
  private @Nullable IdentityHashMap<Object, SlotList> byContainer;

  SharedLists(SceneDirectory scenes, Messages messages) {
    this.scenes = scenes;
    this.messages = messages;
  }

  /** Why a place cannot be saved as a link, or null if it is no slot or has its list to itself. */
  @Nullable String conflict(LinkTable table, Place place) {
    SlotList first = place instanceof SlotPlace ? claim(((SlotPlace) place).list) : null;
    if (first == null) {
      return null;
    }
    SlotList second = ((SlotPlace) place).list;
    return second.field.key()
        + " of "
        + messages.describe(table, second.holder)
        + " is the same array or list as "
        + first.field.key()
        + " of a "
        + first.holder.getClass().getName()
        + ", and a slot can hold only one link. Give each field its own copy.";
  }

  /** Returns the other list that has the same container, if there is one. */
  private @Nullable SlotList claim(SlotList list) {
    if (byContainer == null) {
      byContainer = new IdentityHashMap<>();
      claimAll();
    }
    Object container = containerOf(list);
    SlotList owner = container == null ? list : byContainer.get(container);
    if (owner == null) {
      byContainer.put(container, list);
    }
    return owner == null || owner.isSameField(list) ? null : owner;
  }

  private void claimAll() {
    for (LinkTable table : scenes.resolvers()) {
      for (int row = 0; row < table.size(); row++) {
        if (table.hasObject(row) && table.place(row) instanceof SlotPlace) {
          claim(((SlotPlace) table.place(row)).list);
        }
      }
    }
  }

  private static @Nullable Object containerOf(SlotList list) {
    try {
      return list.container();
    } catch (RuntimeException reportedWhenItsSceneIsSaved) {
      return null;
    }
  }
}
