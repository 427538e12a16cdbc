package dev.scenelink.artemis;

import com.artemis.Component;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The watches on component classes, each made when its class first has a part in a link. */
final class ComponentWatches {
  private final Membership membership;
  private final Map<Class<?>, ComponentWatch> byClass = new LinkedHashMap<>();
  private boolean inSync;

  ComponentWatches(Membership membership) {
    this.membership = membership;
  }

  ComponentWatch on(Component component) {
    return byClass.computeIfAbsent(
        component.getClass(), type -> new ComponentWatch(membership, component.getClass()));
  }

  /** The entity that has the component, or -1 if it is in no scene. */
  int ownerOf(Component component) {
    return inSync ? on(component).lastOwnerOf(component) : on(component).ownerOf(component);
  }

  /**
   * Runs code that changes no entity, after {@link #syncAll}. Meanwhile a component that is on no
   * entity costs no search of the world.
   */
  void whileInSync(Runnable reader) {
    inSync = true;
    try {
      reader.run();
    } finally {
      inSync = false;
    }
  }

  /** Notices every component that has come or gone since artemis last said so. */
  void syncAll() {
    snapshot().forEach(ComponentWatch::syncAll);
  }

  /** Keeps the waiting links of a recycled component from being set under its new owner. */
  void syncPooled() {
    snapshot().stream().filter(ComponentWatch::isPooled).forEach(ComponentWatch::syncAll);
  }

  void sync(int entity) {
    snapshot().forEach(watch -> watch.sync(entity));
  }

  /** See {@link ComponentWatch#drop}. */
  void drop(int entity, List<Component> known) {
    byClass.values().forEach(watch -> watch.drop(entity, known));
  }

  /** A link listener may start another watch while one is being synced. */
  private List<ComponentWatch> snapshot() {
    return new ArrayList<>(byClass.values());
  }
}
