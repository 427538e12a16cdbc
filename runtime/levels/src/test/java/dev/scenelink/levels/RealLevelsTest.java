package dev.scenelink.levels;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.levels.model.LevelInfo;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.levels.model.LevelReference;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Plays other people's projects. {@code -Dlevels=FOLDER} names them, with an {@code expected.tsv}
 * whose columns are a path, a pair of Tiled properties, and the numbers of all links, of those
 * between levels and of broken ones.
 */
@EnabledIfSystemProperty(named = "levels", matches = ".+")
final class RealLevelsTest {
  private static final int ORDERS = 10;

  /** Has a field for each name that those projects give a reference. */
  static final class Thing {
    final LevelObject drawn;
    @CrossSceneReference Thing destination;
    @CrossSceneReference Thing triggerOnKill;
    @CrossSceneReference Thing targetPortalId;
    @CrossSceneReference Thing path;
    @CrossSceneReference List<Thing> targets;
    @CrossSceneReference Thing[] onTrigger;

    @CrossSceneReference(formerly = "Entity_ref")
    Thing other;

    Thing(LevelObject drawn) {
      this.drawn = drawn;
    }

    List<Thing> held() {
      List<Thing> held = new ArrayList<>();
      Collections.addAll(held, destination, triggerOnKill, targetPortalId, path, other);
      held.addAll(targets != null ? targets : List.of());
      Collections.addAll(held, onTrigger != null ? onTrigger : new Thing[0]);
      held.removeIf(thing -> thing == null);
      return held;
    }
  }

  static Stream<Arguments> projects() throws IOException {
    return Files.readAllLines(Path.of(System.getProperty("levels"), "expected.tsv")).stream()
        .skip(1)
        .map(row -> Arguments.of((Object[]) row.split("\t", -1)));
  }

  @ParameterizedTest
  @MethodSource("projects")
  void fieldsHoldExactlyTheLinksThatWereDrawn(
      String path, String pair, int all, int between, int broken) {
    for (int seed = 0; seed < ORDERS; seed++) {
      Random random = new Random(seed);
      try (CrossSceneReferenceManager links = new CrossSceneReferenceManager()) {
        links.setProblemHandler(problem -> {});
        Levels levels = Levels.open(Path.of(System.getProperty("levels"), path).toFile(), links);
        levels.spawnOthers(Thing::new).spawnLevel(Thing::new);
        if (!pair.isEmpty()) {
          levels.tiledLink(pair.split(":", -1)[0], pair.split(":", -1)[1]);
        }
        play(levels, random);

        List<Thing> things = new ArrayList<>();
        levels.loaded().forEach(level -> things.addAll(level.all(Thing.class)));
        int held = 0;
        int heldBetween = 0;
        for (Thing thing : things) {
          assertThat(things).containsAtLeastElementsIn(thing.held().stream().distinct().toList());
          assertThat(
                  thing.held().stream()
                      .map(target -> target.drawn.level().id() + "#" + target.drawn.id()))
              .containsExactlyElementsIn(drawnTargets(thing.drawn));
          held += thing.held().size();
          for (Thing target : thing.held()) {
            heldBetween += target.drawn.level().id().equals(thing.drawn.level().id()) ? 0 : 1;
          }
        }
        assertThat(held).isEqualTo(all - broken);
        assertThat(links.unresolved()).hasSize(broken);
        assertThat(heldBetween + brokenBetween(things)).isEqualTo(between);
      }
    }
  }

  /** Loads, unloads and reloads at random, and ends with every level loaded. */
  private static void play(Levels levels, Random random) {
    List<LevelInfo> order = new ArrayList<>(levels.project().levels());
    for (int round = 0; round < 3; round++) {
      Collections.shuffle(order, random);
      for (LevelInfo info : order) {
        Level level = levels.load(info.id());
        int choice = random.nextInt(8);
        if (choice == 0) {
          levels.reload(level);
        } else if (choice < 4 && round < 2) {
          levels.unload(level);
        }
      }
    }
  }

  private static List<String> drawnTargets(LevelObject object) {
    return object.references().stream()
        .filter(reference -> reference.problem() == null)
        .map(reference -> reference.scene() + "#" + reference.target())
        .toList();
  }

  private static long brokenBetween(List<Thing> things) {
    long count = 0;
    for (Thing thing : things) {
      for (LevelReference reference : thing.drawn.references()) {
        count +=
            reference.problem() != null && !reference.scene().equals(thing.drawn.level().id())
                ? 1
                : 0;
      }
    }
    return count;
  }
}
