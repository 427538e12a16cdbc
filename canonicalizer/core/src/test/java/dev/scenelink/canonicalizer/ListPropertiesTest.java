package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static dev.scenelink.canonicalizer.Seeds.pick;

import dev.scenelink.canonicalizer.Waves.Layout;
import dev.scenelink.canonicalizer.Waves.Wave;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Both sides edit one list at random. Each edit must arrive on its own item, or conflict. */
final class ListPropertiesTest {
  private static Random random(int seed, int use) {
    return new Random(new SplittableRandom(seed * 4L + use).nextLong());
  }

  /** Many items have equal counts and weights. Among twins, even the names are equal. */
  private static Waves base(int seed, boolean twins) {
    Random random = random(seed, 0);
    Waves waves = new Waves();
    for (int id = 0, size = 4 + random.nextInt(4); id < size; id++) {
      String name = twins ? pick(random, List.of("orc", "elf")) : "wave" + id;
      waves.all.add(new Wave(id, name, 20 + random.nextInt(2), 30 + random.nextInt(2)));
    }
    if (random.nextBoolean()) {
      waves.choice = pick(random, waves.all);
      pick(random, waves.all).then = twins ? null : pick(random, waves.all);
    }
    return waves;
  }

  private static Waves edited(int seed, boolean twins, int side) {
    Waves waves = base(seed, twins);
    Random random = random(seed, side);
    // No file shows which of two twins was edited before they changed places.
    for (int step = twins ? 1 : 1 + random.nextInt(3); step > 0; step--) {
      int fresh = side * 100 + step;
      Wave wave = pick(random, waves.all);
      int place = random.nextInt(waves.all.size());
      switch (random.nextInt(10)) {
        case 0 -> wave.name = "renamed" + fresh;
        case 1 -> wave.count = fresh;
        case 2 -> wave.weight = fresh;
        case 3 -> wave.then = waves.all.get(place);
        case 4 -> waves.choice = wave;
        case 5 -> waves.all.add(place, new Wave(fresh, "new" + fresh, 20, 30));
        case 6 -> waves.all.add(new Wave(fresh, "new" + fresh, 20, 30));
        case 7 -> waves.remove(wave);
        case 8 -> Collections.swap(waves.all, waves.all.indexOf(wave), place);
        default -> {
          waves.all.remove(wave);
          waves.all.add(place, wave);
        }
      }
    }
    return withVisibleEdits(base(seed, twins), waves);
  }

  /** An index that keeps its number and means another item is an edit that no file shows. */
  private static Waves withVisibleEdits(Waves base, Waves side) {
    BiPredicate<Wave, Wave> unseen =
        (old, now) -> idOf(old) != idOf(now) && base.all.indexOf(old) == side.all.indexOf(now);
    side.choice = unseen.test(base.choice, side.choice) ? null : side.choice;
    for (Wave wave : side.all) {
      Wave old = base.get(wave.id);
      wave.then = old != null && unseen.test(old.then, wave.then) ? null : wave.then;
    }
    return side;
  }

  @ParameterizedTest
  @EnumSource
  void eachEditArrivesOnItsItemOrConflicts(Layout layout) {
    List<Integer> clean = new ArrayList<>();
    Seeds.forEach(
        seed -> {
          boolean twins = seed % 3 == 0;
          Waves base = base(seed, twins);
          Waves ours = edited(seed, twins, 1);
          Waves theirs = edited(seed, twins, 2);
          Merges.Result result =
              Merges.of(base.text(layout), ours.text(layout), theirs.text(layout));
          if (twins && lines(ours).equals(lines(theirs)) && result.conflicts().isEmpty()) {
            // No file shows whether the sides removed one twin or one each. Equal edits count once.
            assertThat(lines(Waves.read(result.text(), layout))).isEqualTo(lines(ours));
          } else if (result.conflicts().isEmpty()) {
            clean.add(seed);
            check(base, ours, theirs, Waves.read(result.text(), layout), twins);
          } else {
            assertWithMessage("markers for %s", result.conflicts())
                .that(result.marked())
                .isNotEmpty();
            checkSettled(ours, theirs, Waves.read(result.forOurs(), layout));
            checkSettled(ours, theirs, Waves.read(result.forTheirs(), layout));
          }
        });

    assertThat(clean.size()).isAtLeast(Seeds.COUNT / 5);
  }

  /** Whoever wins, the choice is one that a side made. */
  private static void checkSettled(Waves ours, Waves theirs, Waves settled) {
    List<String> names = new ArrayList<>();
    for (Waves side : List.of(ours, theirs)) {
      names.add(nameOf(side.get(idOf(ours.choice))));
      names.add(nameOf(side.get(idOf(theirs.choice))));
    }
    assertWithMessage(
            "%s %s\n%s %s\n%s", ours.all, ours.choice, theirs.all, theirs.choice, settled.all)
        .that(names)
        .contains(nameOf(settled.choice));
  }

  /** Merges by the identities that only the test knows, and compares. */
  private static void check(Waves base, Waves ours, Waves theirs, Waves merged, boolean twins) {
    Waves wanted = new Waves();
    for (Waves side : List.of(ours, theirs)) {
      for (Wave wave : side.all) {
        boolean added = base.get(wave.id) == null;
        boolean inBoth = ours.get(wave.id) != null && theirs.get(wave.id) != null;
        if (added || (inBoth && side == ours)) {
          wanted.all.add(new Wave(wave.id, wave.name, wave.count, wave.weight));
        }
      }
    }
    for (Wave wave : wanted.all) {
      List<Wave> versions = new ArrayList<>();
      List.of(base, ours, theirs).forEach(each -> versions.add(each.get(wave.id)));
      wave.name = newest(versions, each -> each.name);
      wave.count = newest(versions, each -> each.count);
      wave.weight = newest(versions, each -> each.weight);
      wave.then = wanted.get(newest(versions, each -> idOf(each.then)));
    }
    wanted.choice = wanted.get(newest(List.of(base, ours, theirs), each -> idOf(each.choice)));

    String story =
        "%s %s\n%s %s\n%s %s\n"
            .formatted(base.all, base.choice, ours.all, ours.choice, theirs.all, theirs.choice);
    assertWithMessage(story).that(lines(merged)).containsExactlyElementsIn(lines(wanted));
    assertWithMessage(story).that(nameOf(merged.choice)).isEqualTo(nameOf(wanted.choice));
    List<String> order = merged.all.stream().map(wave -> wave.name).toList();
    for (Wave a : twins ? List.<Wave>of() : wanted.all) {
      for (Wave b : wanted.all) {
        if (base.get(a.id) != null && base.get(b.id) != null) {
          assertWithMessage("%s%s before %s in %s", story, a, b, order)
              .that(order.indexOf(a.name) < order.indexOf(b.name))
              .isEqualTo(newest(List.of(base, ours, theirs), each -> isBefore(each, a, b)));
        }
      }
    }
  }

  /** Takes the base's version and the two sides', and returns the value that a side gave. */
  private static <V, T> T newest(List<V> versions, Function<V, T> property) {
    List<T> values = versions.stream().filter(Objects::nonNull).map(property).toList();
    List<T> changed = values.stream().filter(v -> !v.equals(values.get(0))).distinct().toList();
    assertWithMessage("edits that should conflict").that(changed.size()).isAtMost(1);
    return changed.isEmpty() ? values.get(0) : changed.get(0);
  }

  private static boolean isBefore(Waves waves, Wave a, Wave b) {
    return waves.all.indexOf(waves.get(a.id)) < waves.all.indexOf(waves.get(b.id));
  }

  private static int idOf(Wave wave) {
    return wave == null ? -1 : wave.id;
  }

  private static String nameOf(Wave wave) {
    return wave == null ? "" : wave.name;
  }

  private static List<String> lines(Waves waves) {
    return waves.all.stream().map(Wave::toString).toList();
  }
}
