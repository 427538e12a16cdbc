package dev.scenelink.artemis;

import com.artemis.Aspect;
import com.artemis.World;
import com.artemis.utils.BitVector;
import com.artemis.utils.IntBag;

/** Finds the entities that artemis has not announced yet, such as those of a failed serializer. */
final class NewEntities {
  private final World world;
  private final BitVector everCreated = new BitVector();
  private final IntBag candidates = new IntBag();
  private int limit;

  NewEntities(World world) {
    this.world = world;
  }

  BitVector list() {
    while (wasEverCreated(limit)) {
      everCreated.set(limit++);
    }
    BitVector unknown = new BitVector(everCreated);
    unknown.andNot(world.getAspectSubscriptionManager().get(Aspect.all()).getActiveEntityIds());
    unknown.toIntBag(candidates);
    BitVector found = new BitVector();
    for (int i = 0; i < candidates.size(); i++) {
      int entity = candidates.get(i);
      // EntityManager.reset forgets the ids that it has handed out.
      if (world.getEntityManager().isActive(entity) && wasEverCreated(entity)) {
        found.set(entity);
      }
    }
    return found;
  }

  private boolean wasEverCreated(int entity) {
    try {
      return world.getEntity(entity) != null;
    } catch (ArrayIndexOutOfBoundsException pastTheEnd) {
      return false; // Artemis does not say how many ids it has handed out.
    }
  }
}
