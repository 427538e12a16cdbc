package dev.scenelink.levels;

import static com.google.common.truth.Truth.assertWithMessage;
import static dev.scenelink.levels.Assets.object;
import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.scenelink.annotations.CrossSceneReference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Streams, reloads, kills, moves, relinks and restarts at random, beside a model of the world. */
@SuppressWarnings("FutureReturnValueIgnored") // The model says what must be loaded.
final class RandomPlayTest {
  private static final int MAPS = 4;
  private static final int ACTORS = 16;

  static final class Actor {
    final int number;

    @CrossSceneReference(optional = true)
    Actor prey;

    Actor(int number) {
      this.number = number;
    }
  }

  /** The model: the map of each living actor, the prey of each hunter, and what is loaded. */
  private final Map<Integer, Integer> homes = new TreeMap<>();

  private final Map<Integer, Integer> prey = new HashMap<>();
  private final boolean[] wanted = new boolean[MAPS];

  private final List<String> steps = new ArrayList<>();
  private final Queue<Runnable> worker = new ArrayDeque<>();
  private Random random;
  private Game game;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("seeds", 60));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void fieldsAlwaysAgreeWithTheModel(int seed) {
    random = new Random(seed);
    start(new Game(drawTheWorld()));
    for (int step = 0; step < 60; step++) {
      for (int i = random.nextInt(4); i > 0; i--) {
        stream(random.nextInt(MAPS));
        runFrames(random.nextInt(8));
      }
      settle();
      play(compare());
      compare();
    }
  }

  private Assets drawTheWorld() {
    Assets assets = new Assets();
    for (int map = 0; map < MAPS; map++) {
      StringBuilder objects = new StringBuilder();
      for (int actor = map; actor < ACTORS; actor += MAPS) {
        int target = random.nextInt(ACTORS);
        homes.put(actor, map);
        prey.put(actor, target);
        String link = file(target % MAPS) + "#" + (target + 1);
        objects.append(object(actor + 1, "Actor", String.valueOf(actor), "prey", link));
      }
      assets.map(file(map), objects.toString());
    }
    return assets;
  }

  private void start(Game next) {
    game = next;
    game.levels().spawn("Actor", object -> new Actor(Integer.parseInt(object.name())));
    game.links.setFrameBudget(random.nextInt(2), NANOSECONDS);
  }

  private void stream(int map) {
    Levels levels = game.levels();
    Level level = levels.get(file(map));
    boolean atOnce = random.nextBoolean();
    wanted[map] = level == null;
    steps.add((wanted[map] ? "load " : "unload ") + map + (atOnce ? "" : " in the background"));
    if (level == null && atOnce) {
      levels.load(file(map));
    } else if (level == null) {
      levels.loadInBackground(file(map), worker::add);
    } else if (atOnce) {
      levels.unload(level);
    } else {
      levels.unloadInBackground(level);
    }
  }

  private void runFrames(int frames) {
    steps.add(frames + " frames");
    for (int frame = 0; frame < frames; frame++) {
      if (!worker.isEmpty()) {
        worker.remove().run();
      }
      game.links.drain();
    }
  }

  private void settle() {
    for (int i = 0; i < 100 && !(worker.isEmpty() && game.links.isDrained()); i++) {
      runFrames(10);
    }
  }

  private void play(Map<Integer, Actor> actors) {
    if (actors.isEmpty()) {
      return;
    }
    List<Actor> all = new ArrayList<>(actors.values());
    Actor actor = all.get(random.nextInt(all.size()));
    Actor other = all.get(random.nextInt(all.size()));
    Level level = game.levels().get(file(homes.get(other.number)));
    int choice = random.nextInt(14);
    steps.add("play " + choice + " with " + actor.number + " and " + other.number);
    switch (choice) {
      case 0 -> {
        game.levels().destroy(actor);
        homes.remove(actor.number);
      }
      case 1, 2, 3 -> {
        game.levels().move(actor, level);
        homes.put(actor.number, homes.get(other.number));
      }
      case 4, 5, 6 -> {
        game.links.link(actor, "prey", other);
        prey.put(actor.number, other.number);
      }
      case 7 -> {
        game.links.unlink(actor, "prey");
        prey.remove(actor.number);
      }
      case 8, 9, 10 -> game.levels().reload(level);
      default -> restart();
    }
  }

  private void restart() {
    start(game.restarted());
    for (int map = 0; map < MAPS; map++) {
      wanted[map] = random.nextBoolean();
      if (wanted[map]) {
        steps.add("load " + map);
        game.levels().load(file(map));
      }
    }
  }

  /** Returns the actors that are in play. */
  private Map<Integer, Actor> compare() {
    Map<Integer, Actor> actors = new TreeMap<>();
    Map<Integer, Integer> found = new TreeMap<>();
    for (Level level : game.levels().loaded()) {
      for (Actor actor : level.all(Actor.class)) {
        assertWithMessage("a double after %s", steps).that(actors).doesNotContainKey(actor.number);
        actors.put(actor.number, actor);
        found.put(actor.number, Integer.parseInt(level.name()));
      }
    }
    Map<Integer, Integer> expected = new TreeMap<>(homes);
    expected.values().removeIf(map -> !wanted[map]);
    assertWithMessage("the homes after %s", steps).that(found).isEqualTo(expected);
    actors.values().forEach(actor -> compareLink(actor, actors));
    assertWithMessage("the problems after %s", steps).that(game.problems).isEmpty();
    return actors;
  }

  private void compareLink(Actor actor, Map<Integer, Actor> actors) {
    int target = prey.getOrDefault(actor.number, -1);
    assertWithMessage("the prey of %s after %s", actor.number, steps)
        .that(actor.prey)
        .isSameInstanceAs(actors.get(target));
    if (homes.containsKey(target)) {
      assertWithMessage("the scene of the prey of %s after %s", actor.number, steps)
          .that(requireNonNull(game.links.addressOf(actor, "prey"), steps::toString).scene())
          .isEqualTo(file(homes.get(target)));
    }
  }

  private static String file(int map) {
    return map + ".tmx";
  }
}
