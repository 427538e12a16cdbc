package dev.scenelink.runtime;

import static com.google.common.truth.Truth.assertWithMessage;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Enough links to grow the index, share its buckets, span many pages and start the lookahead. */
class ManyLinksTest {
  private static final int SCENES = 4;
  private static final int OBJECTS = 6_000;

  private final Random random = new Random(7);
  private final CrossSceneReferenceManager manager = new CrossSceneReferenceManager();
  private final List<Part> parts = IntStream.range(0, SCENES).mapToObj(Part::new).toList();

  private static final class Part {
    final String id;
    final List<Thing> things = new ArrayList<>();
    final CrossSceneReferenceLocator locator;
    final CrossSceneReferenceResolver resolver;
    final Part[] wantedScenes = new Part[OBJECTS];
    final Thing[] wanted = new Thing[OBJECTS];
    boolean located;
    boolean resolving;

    Part(int number) {
      id = "scene" + number;
      locator = new CrossSceneReferenceLocator(id);
      resolver = new CrossSceneReferenceResolver(id);
      for (int i = 0; i < OBJECTS; i++) {
        things.add(new Thing());
        locator.add(LinkId.of(number, i), things.get(i));
      }
    }
  }

  @Test
  void everyFieldFollowsItsTargetThroughLoadsUnloadsAndUnlinks() {
    parts.forEach(this::wantRandomTargets);

    for (int step = 0; step < 80; step++) {
      Part part = parts.get(random.nextInt(SCENES));
      if (random.nextBoolean()) {
        toggleLocator(part);
      } else {
        toggleResolver(part);
      }

      for (Part each : parts) {
        List<Integer> wrong =
            IntStream.range(0, OBJECTS)
                .filter(i -> each.things.get(i).link != expected(each, i))
                .boxed()
                .toList();
        assertWithMessage("step %s, %s", step, each.id).that(wrong).isEmpty();
      }
    }
  }

  private void wantRandomTargets(Part part) {
    for (int i = 0; i < OBJECTS; i++) {
      int scene = random.nextInt(SCENES);
      int target = random.nextInt(i % 10 == 0 ? 3 : OBJECTS);
      part.wantedScenes[i] = parts.get(scene);
      part.wanted[i] = parts.get(scene).things.get(target);
      part.resolver.add(part.things.get(i), "link", parts.get(scene).id, LinkId.of(scene, target));
    }
  }

  private void toggleLocator(Part part) {
    part.located = !part.located;
    if (part.located) {
      manager.register(part.locator);
    } else {
      manager.unregister(part.locator);
    }
  }

  private void toggleResolver(Part part) {
    part.resolving = !part.resolving;
    if (!part.resolving) {
      manager.unregister(part.resolver);
      return;
    }
    manager.register(part.resolver);
    for (int i :
        random.ints(100, 0, OBJECTS).distinct().filter(i -> part.wanted[i] != null).toArray()) {
      manager.unlink(part.things.get(i), "link");
      part.wanted[i] = null;
    }
  }

  private static Thing expected(Part part, int i) {
    return part.resolving && part.wantedScenes[i].located ? part.wanted[i] : null;
  }
}
