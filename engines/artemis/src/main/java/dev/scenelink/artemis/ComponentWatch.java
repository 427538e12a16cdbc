package dev.scenelink.artemis;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription.SubscriptionListener;
import com.artemis.PooledComponent;
import com.artemis.utils.Bag;
import com.artemis.utils.IntBag;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Follows the components of one class on the entities of scenes, and ends the links of those that
 * are removed.
 */
final class ComponentWatch implements SubscriptionListener {
  private final Membership membership;
  private final ComponentMapper<?> mapper;
  private final Bag<@Nullable Component> seen = new Bag<>();
  private final IdentityHashMap<Component, Integer> owners = new IdentityHashMap<>();

  ComponentWatch(Membership membership, Class<? extends Component> type) {
    this.membership = membership;
    this.mapper = membership.world.getMapper(type);
    membership
        .world
        .getAspectSubscriptionManager()
        .get(Aspect.all(Collections.<Class<? extends Component>>singleton(type)))
        .addSubscriptionListener(this);
    syncAll();
  }

  boolean isPooled() {
    return PooledComponent.class.isAssignableFrom(mapper.getType().getType());
  }

  /** Like {@link #lastOwnerOf}, but searches for a component that has not been seen. */
  int ownerOf(Component component) {
    if (!owners.containsKey(component)) {
      sync(membership.newest());
    }
    if (!owners.containsKey(component)) {
      syncAll();
    }
    return lastOwnerOf(component);
  }

  /** The entity that the component was last seen on, or -1. */
  int lastOwnerOf(Component component) {
    return owners.getOrDefault(component, -1);
  }

  /** Looks whether the component is still where it was last seen. */
  void confirm(Component component) {
    sync(lastOwnerOf(component));
  }

  void syncAll() {
    for (int entity = 0; entity < membership.limit(); entity++) {
      sync(entity);
    }
  }

  void sync(int entity) {
    ArtemisScene scene = membership.sceneAt(entity);
    if (scene == null) {
      return;
    }
    Component before = seen.safeGet(entity);
    Component now = mapper.has(entity) ? mapper.get(entity) : null;
    if (now == before) {
      return;
    }
    seen.set(entity, null);
    owners.remove(before);
    if (now != null) {
      confirm(now); // A pool may have taken it from another entity.
      if (owners.putIfAbsent(now, entity) == null) {
        seen.set(entity, now);
      }
    }
    if (before != null) {
      membership.links.released(scene, Collections.singleton(before));
    }
  }

  /**
   * Forgets an entity, and corrects the list of its components to what the runtime knows: the one
   * that was last seen there, and not one that it knows as another entity's.
   */
  void drop(int entity, List<Component> known) {
    known.removeIf(component -> component.getClass() == mapper.getType().getType());
    Component before = seen.safeGet(entity);
    if (before != null) {
      seen.set(entity, null);
      owners.remove(before);
      known.add(before);
    }
  }

  @Override
  public void inserted(IntBag entities) {
    for (int i = 0; i < entities.size(); i++) {
      sync(entities.get(i));
    }
  }

  @Override
  public void removed(IntBag entities) {
    inserted(entities);
  }
}
