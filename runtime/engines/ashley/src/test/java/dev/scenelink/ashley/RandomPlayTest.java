package dev.scenelink.ashley;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import com.badlogic.ashley.core.Entity;
import com.badlogic.ashley.core.PooledEngine;
import dev.scenelink.ashley.Components.Aim;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever the pools recycle, in or between updates, each aim holds its own target or nothing. */
final class RandomPlayTest {
  private static final List<String> IDS = List.of("a", "b", "c");

  private Random random;
  private Run run;
  private int spawned;

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void noLinkIsLostOrLeadsToAStranger(int seed, @TempDir Path folder) throws IOException {
    random = new Random(seed);
    run = new Run(new PooledEngine(), folder);
    IDS.forEach(run::create);
    int linked = 0;
    for (int frame = 0; frame < 100; frame++) {
      if (frame % 3 == 0) {
        play();
      } else {
        run.duringUpdate(this::play);
      }
      Map<String, Entity> byName = new HashMap<>();
      run.engine.getEntities().forEach(entity -> byName.put(nameOf(entity), entity));
      assertThat(byName.values()).containsExactlyElementsIn(entities());
      for (Entity entity : byName.values()) {
        Aim aim = entity.getComponent(Aim.class);
        if (aim != null) {
          assertWithMessage("frame %s", frame).that(aim.target).isEqualTo(byName.get(aim.meant));
          linked += aim.target == null ? 0 : 1;
        }
      }
    }
    assertThat(linked).isGreaterThan(50);
  }

  private void play() throws IOException {
    Set<Entity> disarmed = new HashSet<>();
    for (int i = 0; i < 6; i++) {
      AshleyScene scene = pick(run.scenes.loaded());
      List<Entity> entities = entities();
      Entity entity = entities.isEmpty() ? null : pick(entities);
      switch (random.nextInt(entity == null ? 3 : 12)) {
        case 0, 1 -> scene.spawn("e" + spawned++);
        case 2 -> stream(pick(IDS));
        case 3 -> run.engine.removeEntity(entity);
        case 4, 5 -> {
          entity.remove(Aim.class);
          disarmed.add(entity);
        }
        case 6 -> scene.add(nameOf(entity), entity);
        case 7 -> copy(entity, scene);
        default -> {
          if (!disarmed.contains(entity)) {
            arm(entity, pick(entities));
          }
        }
      }
    }
  }

  private void arm(Entity entity, Entity target) {
    Aim aim = entity.getComponent(Aim.class);
    aim = aim != null ? aim : entity.addAndReturn(run.engine.createComponent(Aim.class));
    if (random.nextBoolean()) {
      aim.meant = nameOf(target);
      run.manager.link(aim, "target", target);
    }
  }

  private void copy(Entity original, AshleyScene to) {
    Aim aim = original.getComponent(Aim.class);
    if (aim != null) {
      String name = "e" + spawned++;
      run.spawn(to, name, Aim.class).meant = aim.meant;
      run.scenes.copyLinks(original, to.get(name));
    }
  }

  private void stream(String id) throws IOException {
    for (AshleyScene scene : run.scenes.loaded()) {
      if (scene.id().equals(id)) {
        if (run.scenes.loaded().size() > 1) {
          run.files.save(run.scenes.loaded().toArray(AshleyScene[]::new));
          run.scenes.unload(scene);
        }
        return;
      }
    }
    run.load(id);
  }

  private List<Entity> entities() {
    return run.scenes.loaded().stream()
        .flatMap(scene -> scene.entities().stream())
        .filter(entity -> !entity.isScheduledForRemoval())
        .toList();
  }

  private String nameOf(Entity entity) {
    return run.scenes.sceneOf(entity).nameOf(entity);
  }

  private <T> T pick(List<T> list) {
    return list.get(random.nextInt(list.size()));
  }
}
