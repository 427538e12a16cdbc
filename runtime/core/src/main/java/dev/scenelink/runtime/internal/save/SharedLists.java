package dev.scenelink.runtime.internal.save;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.model.SceneList;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotList;
import dev.scenelink.runtime.internal.place.SlotPlace;
import dev.scenelink.runtime.internal.table.IdIndex;
import dev.scenelink.runtime.internal.table.LinkTable;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Notices, during one save, two link fields that hold the same array or list. Clearing a slot for
 * one of them would look to the other like game code ending its link.
 */
final class SharedLists {
  private final IdIndex index;
  private final SceneList scenes;
  private final Messages messages;
  private final IdentityHashMap<Object, SlotList> byContainer = new IdentityHashMap<>();
  private final Set<LinkId> visited = new HashSet<>();

  SharedLists(IdIndex index, SceneList scenes, Messages messages) {
    this.index = index;
    this.scenes = scenes;
    this.messages = messages;
  }

  /** Throws if a place is a slot whose list is not its field's alone. */
  void check(LinkTable table, Place place) {
    if (!(place instanceof SlotPlace)) {
      return;
    }
    SlotList second = ((SlotPlace) place).list;
    claimListsWith(place.get(second.holder));
    SlotList first = claim(second);
    if (first != null) {
      throw new LinkException(
          second.field.key()
              + " of "
              + messages.describe(table, second.holder)
              + " is the same array or list as "
              + first.field.key()
              + " of a "
              + first.holder.getClass().getName()
              + ", and a slot can hold only one link. Give each field its own copy.");
    }
  }

  /**
   * A field in any scene that shares an element's list, and is linked there, links to that element.
   */
  private void claimListsWith(@Nullable Object element) {
    Node node = element == null ? null : scenes.inPlay(element);
    LinkId id = node == null ? null : node.scene.targets.idOf(node.object);
    if (id != null && visited.add(id)) {
      for (int link : index.links(id)) {
        Place other = index.refs.linkTable(link).place(index.refs.row(link));
        if (other instanceof SlotPlace) {
          claim(((SlotPlace) other).list);
        }
      }
    }
  }

  /** Returns the other list that has the same container, if there is one. */
  private @Nullable SlotList claim(SlotList list) {
    Object container = containerOf(list);
    SlotList owner = container == null ? list : byContainer.get(container);
    if (owner == null) {
      byContainer.put(container, list);
    }
    return owner == null || owner.isSameField(list) ? null : owner;
  }

  private static @Nullable Object containerOf(SlotList list) {
    try {
      return list.container();
    } catch (RuntimeException reportedWhenItsSceneIsSaved) {
      return null;
    }
  }
}
