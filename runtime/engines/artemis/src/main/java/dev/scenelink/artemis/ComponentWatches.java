package dev.scenelink.artemis;

import com.artemis.Component;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The watches on component classes, each made when its class first has a part in a link. */
final class ComponentWatches {
  private final Membership membership;
  private final Map<Class<?>, ComponentWatch> byClass = new HashMap<>();

  /** It is walked by index, since a link listener may start a watch while one is being synced. */
  private final List<ComponentWatch> all = new ArrayList<>();

  /** While no entity can change, the classes for which the world has been searched. */
  private @Nullable Set<Class<?>> searched;

  ComponentWatches(Membership membership) {
    this.membership = membership;
  }

  ComponentWatch on(Component component) {
    ComponentWatch watch = byClass.get(component.getClass());
    if (watch == null) {
      watch = new ComponentWatch(membership, component.getClass());
      byClass.put(component.getClass(), watch);
      all.add(watch);
      watch.syncAll();
    }
    return watch;
  }

  /** The entity that has the component, or -1 if it is in no scene. */
  int ownerOf(Component component) {
    ComponentWatch watch = on(component);
    int owner = watch.ownerOf(component, false);
    return owner >= 0 || (searched != null && !searched.add(component.getClass()))
        ? owner
        : watch.ownerOf(component, true);
  }

  /**
   * Runs code that changes no entity. Meanwhile the components that are on no entity cost one
   * search of the world for each class.
   */
  void whileUnchanged(Runnable reader) {
    searched = new HashSet<>();
    try {
      reader.run();
    } finally {
      searched = null;
    }
  }

  /** Keeps the links of a recycled component from being set or saved under its new owner. */
  void syncPooled() {
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i).isPooled) {
        all.get(i).syncAll();
      }
    }
  }

  /** Notices the components that have come or gone since artemis last said so. */
  void sync(int entity) {
    for (int i = 0; i < all.size(); i++) {
      all.get(i).sync(entity);
    }
  }

  /** See {@link ComponentWatch#drop}. */
  void drop(int entity, List<Object> known, int from) {
    for (int i = 0; i < all.size(); i++) {
      all.get(i).drop(entity, known, from);
    }
  }

  /** Artemis is announcing its changes, which tells each watch of the entities that have joined. */
  void announced() {
    membership.newlyJoined.setSize(0);
    all.forEach(watch -> watch.joinedSeen = 0);
  }

  void forget(int entity) {
    for (int i = 0; i < all.size(); i++) {
      all.get(i).forget(entity);
    }
  }
}
