package dev.scenelink.artemis;

import com.artemis.Aspect;
import com.artemis.Component;
import com.artemis.ComponentMapper;
import com.artemis.EntitySubscription;
import com.artemis.EntitySubscription.SubscriptionListener;
import com.artemis.utils.Bag;
import com.artemis.utils.IntBag;
import dev.scenelink.runtime.adapter.Member;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/**
 * Notices the components of one class as they come and go, and has their entities' parts synced.
 */
@SuppressWarnings("ReferenceEquality") // Components are compared by identity.
final class ComponentWatch implements SubscriptionListener {
  /** Whether the class can hold a link or saved state, or be a target. */
  final boolean matters;

  /** The component that each entity had when it was last looked at. */
  final Bag<@Nullable Component> seen = new Bag<>();

  private final EntityEngine engine;
  private final ComponentMapper<?> mapper;
  private final EntitySubscription subscription;

  ComponentWatch(EntityEngine engine, Class<? extends Component> type) {
    this.engine = engine;
    this.matters = engine.links.matters(type);
    this.mapper = engine.world.getMapper(type);
    this.subscription =
        engine
            .world
            .getAspectSubscriptionManager()
            .get(Aspect.all(Collections.<Class<? extends Component>>singleton(type)));
    subscription.addSubscriptionListener(this);
  }

  @Nullable Component on(int entity) {
    return mapper.has(entity) ? mapper.get(entity) : null;
  }

  /** A bullet that has nothing to do with links gets no parts, unless they are {@code wanted}. */
  void check(int entity, boolean wanted) {
    Component now = on(entity);
    Component before = entity < seen.size() ? seen.get(entity) : null;
    Member member = now == before ? null : engine.memberAt(entity);
    if (member != null
        && (wanted || matters || before != null || EntityEngine.keepsParts(member))) {
      seen.set(entity, now);
      member.syncParts();
    } else if (before != null && now != before) {
      seen.set(entity, null);
    }
  }

  /** Looks at every entity that has such a component, since one may have been replaced silently. */
  void checkAll() {
    IntBag entities = subscription.getEntities();
    for (int i = 0; i < entities.size(); i++) {
      check(entities.get(i), true);
    }
  }

  @Override
  public void inserted(IntBag entities) {
    for (int i = 0; i < entities.size(); i++) {
      check(entities.get(i), false);
    }
  }

  @Override
  public void removed(IntBag entities) {
    inserted(entities);
  }
}
