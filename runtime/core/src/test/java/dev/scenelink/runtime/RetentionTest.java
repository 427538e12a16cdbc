package dev.scenelink.runtime;

import static com.google.common.truth.Truth.assertThat;

import java.lang.ref.WeakReference;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RetentionTest extends LeverAndDoor {
  @BeforeEach
  void linkBothWays() {
    door.link = lever;
    door.list.add(lever);
    lever.list.add(door);
    linkAndSave();
    scenes.unload(dungeon);
  }

  private List<WeakReference<Object>> loadAndUnload(SceneInstance instance) {
    Room room = toy.read("dungeon");
    LinkListener listener = new LinkListener() {};
    scenes.load(List.of(room), instance);
    manager.addListener(room.get("door"), listener);
    Thing spawned = room.add("spawned");
    manager.link(spawned, "link", lever);
    manager.link(lever, "array[0]", spawned);
    manager.unlink(lever, "array[0]");
    scenes.unload(room);
    return Stream.of(room, room.get("door"), spawned, listener)
        .map(WeakReference<Object>::new)
        .toList();
  }

  @Test
  void anUnloadedSceneBecomesGarbage() {
    List<WeakReference<Object>> unloaded = loadAndUnload(null);

    for (int i = 0; i < 20 && unloaded.stream().anyMatch(object -> object.get() != null); i++) {
      System.gc();
    }

    assertThat(unloaded.stream().filter(object -> object.get() != null).count()).isEqualTo(0);
    assertThat(manager.stateOf(lever, "link")).isEqualTo(LinkState.PENDING);
  }

  @Test
  void tenThousandCyclesLeaveTheManagerNoLarger() throws IllegalAccessException {
    long before = 0;
    for (int cycle = -2; cycle < 10_000; cycle++) {
      if (cycle == 0) {
        before = cellsReachableFrom(manager);
      }
      loadAndUnload(cycle % 2 == 0 ? null : new SceneInstance(List.of("dungeon")));
    }

    assertThat(before).isGreaterThan(100);
    assertThat(cellsReachableFrom(manager)).isAtMost(before);
  }

  /**
   * Counts objects, array elements and collections' entries, without entering the JDK's classes.
   */
  private static long cellsReachableFrom(Object root) throws IllegalAccessException {
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Object> todo = new ArrayList<>(List.of(root));
    long cells = 0;
    while (!todo.isEmpty()) {
      Object object = todo.remove(todo.size() - 1);
      cells++;
      if (object == null || !seen.add(object)) {
        continue;
      }
      if (object instanceof Object[] array) {
        todo.addAll(Arrays.asList(array));
      } else if (object.getClass().isArray()) {
        cells += Array.getLength(object);
      } else if (object instanceof Collection<?> collection) {
        todo.addAll(collection);
      } else if (object instanceof Map<?, ?> map) {
        todo.addAll(map.keySet());
        todo.addAll(map.values());
      }
      for (Class<?> c = object.getClass(); c.getName().startsWith("dev."); c = c.getSuperclass()) {
        for (Field field : c.getDeclaredFields()) {
          if (!Modifier.isStatic(field.getModifiers()) && !field.getType().isPrimitive()) {
            field.setAccessible(true);
            todo.add(field.get(object));
          }
        }
      }
    }
    return cells;
  }
}
