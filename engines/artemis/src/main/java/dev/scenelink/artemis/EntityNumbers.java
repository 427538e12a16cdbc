package dev.scenelink.artemis;

import com.badlogic.gdx.utils.IntIntMap;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * The numbers that a scene's entities have in its file, which owe nothing to their ids in the
 * world. An entity keeps the number that it was read or first saved with. New ones follow the
 * highest, in the order in which they joined the scene.
 */
final class EntityNumbers {
  private final IntIntMap numbers = new IntIntMap(4);
  private final Set<Integer> unnumbered = new LinkedHashSet<>();

  void joined(int entity) {
    unnumbered.add(entity);
  }

  void read(int entity, int number) {
    unnumbered.remove(entity);
    numbers.put(entity, number);
  }

  void left(int entity) {
    unnumbered.remove(entity);
    numbers.remove(entity, -1);
  }

  /** Numbers start at 1, because artemis leaves out a field that holds its default, often 0. */
  void numberNewEntities() {
    int highest = 0;
    for (IntIntMap.Values values = numbers.values(); values.hasNext(); ) {
      highest = Math.max(highest, values.next());
    }
    for (int entity : unnumbered) {
      numbers.put(entity, ++highest);
    }
    unnumbered.clear();
  }

  /** The number of an entity of the scene. Any other id, such as -1, is returned as it is. */
  int of(int entity) {
    return numbers.get(entity, entity);
  }
}
