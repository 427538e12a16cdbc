package dev.scenelink.canonicalizer;

import java.util.List;
import java.util.Random;
import java.util.function.IntConsumer;

/** Runs a property of merges for each seed. {@code -Dseeds=N} tries more of them. */
final class Seeds {
  static final int COUNT = Integer.getInteger("seeds", 60);

  private Seeds() {}

  static void forEach(IntConsumer test) {
    for (int seed = 0; seed < COUNT; seed++) {
      try {
        test.accept(seed);
      } catch (AssertionError | RuntimeException e) {
        throw new AssertionError("seed " + seed, e);
      }
    }
  }

  static <T> T pick(Random random, List<T> options) {
    return options.get(random.nextInt(options.size()));
  }
}
