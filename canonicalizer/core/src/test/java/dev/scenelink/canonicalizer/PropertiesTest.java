package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertWithMessage;
import static dev.scenelink.canonicalizer.Texts.canonical;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The promises, on generated scenes. Give {@code -Dseeds=100000} for a longer search. */
final class PropertiesTest {
  private static final int SEEDS = Integer.getInteger("seeds", 300);

  private interface Property {
    void check(Random random, String seed);
  }

  private static void forAllSeeds(Property property) {
    IntStream.range(0, SEEDS).forEach(seed -> property.check(new Random(seed), "seed " + seed));
  }

  @Test
  void aShuffledAndRenumberedSaveGivesTheSameBytes() {
    forAllSeeds(
        (random, seed) -> {
          Draft scene = RandomScene.of(random, false);
          String first = canonical(scene.text());

          assertWithMessage(seed).that(canonical(scene.shuffle(random).text())).isEqualTo(first);
        });
  }

  @Test
  void aSecondRunChangesNothing() {
    forAllSeeds(
        (random, seed) -> {
          String once = canonical(RandomScene.of(random, false).shuffle(random).text());

          assertWithMessage(seed).that(canonical(once)).isEqualTo(once);
        });
  }

  @Test
  void nothingChangesButIdsAndOrder() {
    forAllSeeds(
        (random, seed) -> {
          Draft scene = RandomScene.of(random, true);
          String result = canonical(scene.text());

          assertWithMessage(seed).that(result).isEqualTo(scene.adopt(result).text());
          assertWithMessage(seed).that(scene.ids()).isInStrictOrder();
        });
  }

  @Test
  void aWindowsSaveGetsTheSameIdsAndKeepsItsForm() {
    forAllSeeds(
        (random, seed) -> {
          String text = RandomScene.of(random, false).text();

          assertWithMessage(seed)
              .that(canonical(asOnWindows(text)))
              .isEqualTo(asOnWindows(canonical(text)));
        });
  }

  private static String asOnWindows(String text) {
    return "\uFEFF" + text.replace("\n", "\r\n");
  }
}
