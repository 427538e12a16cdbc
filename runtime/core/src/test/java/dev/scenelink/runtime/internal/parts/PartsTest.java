package dev.scenelink.runtime.internal.parts;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.runtime.FrameBudget;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the tables to plain maps, in seeded random use. */
final class PartsTest {
  private final Random random = new Random(1);
  private final List<Object> parts = Stream.generate(Object::new).limit(6000).toList();

  @Test
  void weakPartsBehaveAsAMapWhileTheyGrow() {
    WeakParts<Integer> table = new WeakParts<>();
    IdentityHashMap<Object, Integer> model = new IdentityHashMap<>();
    for (int step = 0; step < 30_000; step++) {
      Object part = parts.get(random.nextInt(parts.size()));
      if (random.nextInt(3) == 0) {
        assertThat(table.remove(part)).isEqualTo(model.remove(part));
      } else {
        table.put(part, step);
        model.put(part, step);
      }
    }
    parts.forEach(part -> assertThat(table.get(part)).isEqualTo(model.get(part)));
  }

  @Test
  void anIndexHasExactlyThePartsOfTheScenesThatJoinedHoweverTheyWereInterrupted() {
    PartIndex<Object> index = new PartIndex<>();
    List<SceneParts<Object>> scenes = new ArrayList<>();
    boolean[] joined = new boolean[20];
    for (int s = 0; s < joined.length; s++) {
      scenes.add(new SceneParts<>());
    }
    FrameBudget fickle = nanos -> random.nextBoolean();
    for (int step = 0; step < 40_000; step++) {
      int p = random.nextInt(parts.size());
      SceneParts<Object> scene = scenes.get(p % joined.length);
      switch (random.nextInt(10)) {
        case 0 -> {
          scene.leave(fickle);
          joined[p % joined.length] = false;
        }
        case 1, 2, 3 -> {
          scene.join(index, fickle);
          joined[p % joined.length] = true;
        }
        case 4, 5 -> scene.remove(parts.get(p));
        default -> scene.put(parts.get(p), new Object());
      }
    }
    for (int p = 0; p < parts.size(); p++) {
      SceneParts<Object> scene = scenes.get(p % joined.length);
      boolean isIn = joined[p % joined.length];
      assertThat(
              isIn ? scene.join(index, FrameBudget.UNLIMITED) : scene.leave(FrameBudget.UNLIMITED))
          .isTrue();
      assertThat(index.ownerOf(parts.get(p))).isEqualTo(isIn ? scene.ownerOf(parts.get(p)) : null);
    }
  }
}
