package dev.scenelink.artemis;

import com.artemis.Component;
import com.artemis.utils.Bag;
import org.jspecify.annotations.Nullable;

/**
 * Pairs entities with their components of one class, in both directions. It makes no object for a
 * pair, so spawning leaves no garbage here.
 */
@SuppressWarnings("ReferenceEquality") // Components are compared by identity.
final class ComponentOwners {
  private final Bag<@Nullable Component> byEntity = new Bag<>();

  /** An open hash table. A slot has a component's hash above its entity plus one, or is 0. */
  private long[] slots = new long[16];

  private int size;

  @Nullable Component componentOf(int entity) {
    return entity < byEntity.size() ? byEntity.get(entity) : null;
  }

  /** Returns -1 if the component is not known. */
  int entityOf(Component component) {
    return (int) slots[slotOf(component)] - 1;
  }

  /** Neither the entity nor the component may be in a pair. */
  void put(int entity, Component component) {
    if (++size * 4 > slots.length * 3) {
      grow();
    }
    slots[slotOf(component)] = (long) hashOf(component) << 32 | (entity + 1);
    byEntity.set(entity, component);
  }

  /** Ends an entity's pair, and returns its component, or null if it had none. */
  @Nullable Component remove(int entity) {
    Component component = componentOf(entity);
    if (component != null) {
      int mask = slots.length - 1;
      int gap = slotOf(component);
      for (int next = (gap + 1) & mask; slots[next] != 0; next = (next + 1) & mask) {
        if (((next - homeOf(slots[next])) & mask) >= ((next - gap) & mask)) {
          slots[gap] = slots[next];
          gap = next;
        }
      }
      slots[gap] = 0;
      byEntity.set(entity, null);
      size--;
    }
    return component;
  }

  /** The slot that has the component, or else the empty one where it belongs. */
  private int slotOf(Component component) {
    int hash = hashOf(component);
    int slot = hash & (slots.length - 1);
    while (slots[slot] != 0
        && ((int) (slots[slot] >>> 32) != hash
            || byEntity.get((int) slots[slot] - 1) != component)) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private void grow() {
    long[] old = slots;
    slots = new long[old.length * 2];
    for (long pair : old) {
      if (pair != 0) {
        int slot = homeOf(pair);
        while (slots[slot] != 0) {
          slot = (slot + 1) & (slots.length - 1);
        }
        slots[slot] = pair;
      }
    }
  }

  private int homeOf(long pair) {
    return (int) (pair >>> 32) & (slots.length - 1);
  }

  private static int hashOf(Component component) {
    return System.identityHashCode(component);
  }
}
