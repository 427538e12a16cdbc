package dev.scenelink.artemis;

import com.artemis.utils.IntBag;
import com.badlogic.gdx.utils.IntArray;
import java.util.Arrays;

/**
 * The entities of one scene, and the numbers that they have in its file, which owe nothing to their
 * ids in the world. An entity keeps the number that it was read or first saved with. New ones
 * follow the highest, in the order in which they joined the scene.
 */
final class SceneMembers {
  /** Where each entity of the world is in the lists of its own scene. All scenes share it. */
  private final IntBag positions;

  private final IntArray entities = new IntArray(false, 4);

  /** An entity that has no number yet has a negative one, which is lower for later ones. */
  private final IntArray numbers = new IntArray(false, 4);

  private int lastJoined;

  SceneMembers(IntBag positions) {
    this.positions = positions;
  }

  void add(int entity) {
    positions.set(entity, entities.size);
    entities.add(entity);
    lastJoined = Math.max(lastJoined - 1, -Integer.MAX_VALUE);
    numbers.add(lastJoined);
  }

  void remove(int entity) {
    int position = positions.get(entity);
    positions.set(entities.peek(), position);
    entities.removeIndex(position);
    numbers.removeIndex(position);
  }

  int size() {
    return entities.size;
  }

  /** The order changes when an entity is removed. */
  int get(int position) {
    return entities.get(position);
  }

  IntBag sorted() {
    IntBag sorted = new IntBag(Math.max(1, entities.size));
    System.arraycopy(entities.items, 0, sorted.getData(), 0, entities.size);
    sorted.setSize(entities.size);
    Arrays.sort(sorted.getData(), 0, entities.size);
    return sorted;
  }

  void setNumber(int entity, int number) {
    numbers.set(positions.get(entity), number);
  }

  /** Numbers start at 1, because artemis leaves out a field that holds its default, often 0. */
  void numberNewEntities() {
    int highest = 0;
    int count = 0;
    long[] byAge = new long[numbers.size];
    for (int position = 0; position < numbers.size; position++) {
      int number = numbers.get(position);
      highest = Math.max(highest, number);
      if (number < 0) {
        byAge[count++] = (long) -number << 32 | position;
      }
    }
    Arrays.sort(byAge, 0, count);
    for (int i = 0; i < count; i++) {
      numbers.set((int) byAge[i], ++highest);
    }
    lastJoined = 0;
  }

  /** The number of an entity of the scene. Any other id, such as -1, is returned as it is. */
  int numberOf(int entity) {
    int position = entity >= 0 && entity < positions.size() ? positions.get(entity) : -1;
    return position >= 0 && position < entities.size && entities.get(position) == entity
        ? numbers.get(position)
        : entity;
  }
}
