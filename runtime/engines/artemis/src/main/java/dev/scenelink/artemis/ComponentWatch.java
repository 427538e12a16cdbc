package dev.scenelink.artemis;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription.SubscriptionListener;
import com.artemis.PooledComponent;
import com.artemis.utils.IntBag;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * Follows the components of one class on the entities of scenes, and ends the links of those that
 * are removed.
 */
@SuppressWarnings("ReferenceEquality") // Components are compared by identity.
final class ComponentWatch implements SubscriptionListener {
  final boolean isPooled;
  private final Membership membership;
  private final Class<? extends Component> type;
  private final ComponentMapper<?> mapper;
  private final ComponentOwners owners = new ComponentOwners();

  /** The components that had an ID or links when they were removed. */
  private final Set<Component> ended = Collections.newSetFromMap(new WeakHashMap<>());

  /** How many of the entities that have newly joined a scene have been looked at. */
  int joinedSeen;

  ComponentWatch(Membership membership, Class<? extends Component> type) {
    this.membership = membership;
    this.type = type;
    this.mapper = membership.world.getMapper(type);
    this.isPooled = PooledComponent.class.isAssignableFrom(type);
    membership
        .world
        .getAspectSubscriptionManager()
        .get(Aspect.all(Collections.<Class<? extends Component>>singleton(type)))
        .addSubscriptionListener(this);
  }

  /**
   * The entity that has the component, or -1.
   *
   * @param search whether to look at every entity, if the component is on none that is known or new
   */
  int ownerOf(Component component, boolean search) {
    confirm(component);
    if (owners.entityOf(component) < 0) {
      IntBag joined = membership.newlyJoined;
      for (int i = Math.max(0, Math.min(joinedSeen, joined.size() - 1)); i < joined.size(); i++) {
        sync(joined.get(i));
      }
      joinedSeen = joined.size();
    }
    if (search && owners.entityOf(component) < 0) {
      syncAll();
    }
    return owners.entityOf(component);
  }

  /** Looks whether the component is still where it was last seen. */
  void confirm(Component component) {
    sync(owners.entityOf(component));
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
    Component now = mapper.has(entity) ? mapper.get(entity) : null;
    if (now == owners.componentOf(entity)) {
      return;
    }
    Component before = owners.remove(entity);
    if (now != null) {
      confirm(now); // A pool may have taken it from another entity.
      if (owners.entityOf(now) < 0 && owners.componentOf(entity) == null) {
        owners.put(entity, now);
      }
    }
    if (before != null) {
      if (!isPooled && membership.links.isLinked(scene, before)) {
        ended.add(before);
      }
      membership.release(scene, Collections.singletonList(before));
    }
    if (now != null && !ended.isEmpty() && ended.remove(now)) {
      membership.links.cameBack(
          scene,
          now,
          "To take it out of play for a while, leave it on its entity and call"
              + " SceneLinkSystem.setEnabled.");
    }
    if (now != null) {
      membership.gainedPart(scene, entity);
    }
  }

  /**
   * Forgets an entity, and corrects the end of a list of its components to what the runtime knows:
   * the one that was last seen there, and not one that it knows as another entity's.
   */
  void drop(int entity, List<Object> known, int from) {
    for (int i = known.size() - 1; i >= from; i--) {
      if (known.get(i).getClass() == type) {
        known.remove(i);
      }
    }
    Component before = owners.remove(entity);
    if (before != null) {
      known.add(before);
    }
  }

  void forget(int entity) {
    owners.remove(entity);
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
