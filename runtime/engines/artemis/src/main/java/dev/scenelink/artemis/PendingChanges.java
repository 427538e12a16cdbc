package dev.scenelink.artemis;

import com.artemis.AspectSubscriptionManager;
import com.artemis.World;
import com.artemis.utils.BitVector;
import com.artemis.utils.IntBag;
import dev.scenelink.runtime.LinkException;
import java.lang.reflect.Field;

/** What artemis knows and has not yet announced. It has no public way to ask. */
final class PendingChanges {
  /** The entities that have been created, or have gained or lost a component. */
  final BitVector changed;

  /** Those that have been deleted, until their ids are free again. */
  final BitVector deleted;

  /** The changed entities of the announcement that is under way. */
  final IntBag beingAnnounced;

  PendingChanges(World world) {
    Object batch = read(World.class, world, "batchProcessor");
    changed = (BitVector) read(batch.getClass(), batch, "changed");
    deleted = (BitVector) read(batch.getClass(), batch, "pendingPurge");
    beingAnnounced =
        (IntBag)
            read(AspectSubscriptionManager.class, world.getAspectSubscriptionManager(), "changed");
  }

  private static Object read(Class<?> type, Object owner, String name) {
    try {
      Field field = type.getDeclaredField(name);
      field.setAccessible(true);
      return field.get(owner);
    } catch (NoSuchFieldException | IllegalAccessException e) {
      throw new LinkException(
          "SceneLink cannot read "
              + name
              + " of "
              + type.getName()
              + ". Use artemis-odb 2.3.0, and keep its fields from being renamed.",
          e);
    }
  }
}
