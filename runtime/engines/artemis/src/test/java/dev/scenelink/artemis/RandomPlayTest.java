package dev.scenelink.artemis;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.artemis.ComponentMapper;
import com.artemis.utils.IntBag;
import dev.scenelink.artemis.Components.Aim;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** However ids and components are recycled, each aim holds what it was meant for, or nothing. */
final class RandomPlayTest {
  private static final List<String> IDS = List.of("a", "b", "c");

  private final Set<Integer> deleted = new HashSet<>();
  private final Set<Integer> disarmed = new HashSet<>();
  private Random random;
  private Run run;
  private ComponentMapper<Aim> aims;
  private int spawned;

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void noLinkIsLostOrLeadsToAStranger(int seed, @TempDir Path folder) throws IOException {
    random = new Random(seed);
    run = new Run(folder);
    aims = run.world.getMapper(Aim.class);
    IDS.forEach(run::create);
    int linked = 0;
    for (int frame = 0; frame < 100; frame++) {
      for (int i = 0; i < 6; i++) {
        act();
      }
      run.world.process();
      deleted.clear();
      disarmed.clear();
      Map<String, Integer> byKey = new HashMap<>();
      entities().forEach(entity -> byKey.put(keyOf(entity), entity));
      for (int entity : byKey.values()) {
        Aim aim = aims.get(entity);
        if (aim != null) {
          assertWithMessage("frame %s", frame)
              .that(aim.target)
              .isEqualTo(byKey.getOrDefault(aim.meant, -1));
          linked += aim.target == -1 ? 0 : 1;
        }
      }
    }
    assertThat(linked).isGreaterThan(50);
  }

  private void act() throws IOException {
    List<ArtemisScene> loaded = run.scenes.loaded();
    List<Integer> entities = entities();
    int entity = entities.isEmpty() ? -1 : pick(entities);
    switch (random.nextInt(entity == -1 ? 3 : 12)) {
      case 0, 1 -> run.spawnDoor(pick(loaded), "e" + spawned++);
      case 2 -> stream(pick(IDS));
      case 3 -> {
        run.world.delete(entity);
        deleted.add(entity);
      }
      case 4, 5 -> {
        aims.remove(entity);
        disarmed.add(entity);
      }
      case 6 -> pick(loaded).add(entity);
      case 7 -> {
        if (aims.has(entity)) {
          Aim twin = run.spawn(pick(loaded), "e" + spawned, Aim.class);
          twin.meant = aims.get(entity).meant;
          run.scenes.copyLinks(entity, find("e" + spawned++));
        }
      }
      default -> arm(entity, pick(entities));
    }
  }

  private void arm(int entity, int target) {
    if (!disarmed.contains(entity)) {
      Aim aim = aims.create(entity);
      if (random.nextBoolean()) {
        aim.meant = keyOf(target);
        run.manager.link(aim, "target", run.world.getEntity(target));
      }
    }
  }

  private void stream(String id) throws IOException {
    List<ArtemisScene> loaded = run.scenes.loaded();
    ArtemisScene open = loaded.stream().filter(it -> it.id().equals(id)).findAny().orElse(null);
    if (open == null) {
      run.load(id);
    } else if (loaded.size() > 1) {
      run.scenes.save(loaded.toArray(ArtemisScene[]::new));
      run.scenes.unload(open);
    }
  }

  private List<Integer> entities() {
    List<Integer> entities = new ArrayList<>();
    for (ArtemisScene scene : run.scenes.loaded()) {
      IntBag members = scene.entities();
      for (int i = 0; i < members.size(); i++) {
        entities.add(members.get(i));
      }
    }
    entities.removeAll(deleted);
    return entities;
  }

  private int find(String key) {
    return entities().stream().filter(entity -> keyOf(entity).equals(key)).findAny().orElseThrow();
  }

  private String keyOf(int entity) {
    return run.scenes.engine().keyOf(entity);
  }

  private <T> T pick(List<T> list) {
    return list.get(random.nextInt(list.size()));
  }
}
