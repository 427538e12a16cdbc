package dev.scenelink.contract.levels;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.contract.levels.Maps.Drawing;
import dev.scenelink.contract.levels.WholeWorld.Being;
import dev.scenelink.levels.Level;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.SceneInstance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Plays at random in a game that streams, and compares it with the {@link WholeWorld}. */
final class Playthrough {
  private final Random random;
  private final Maps maps = new Maps();
  private final WholeWorld world = new WholeWorld();
  private final List<String> log = new ArrayList<>();
  private final Map<String, Future<?>> underWay = new HashMap<>();
  private final Map<Drawing, LinkAddress> addresses = new HashMap<>();
  private final SceneInstance red;
  private Run run;
  private int counter = 100;

  Playthrough(Function<CrossSceneReferenceManager, LevelGame> engine, int seed) {
    random = new Random(seed);
    List<Drawing> all = new ArrayList<>();
    for (int i = 0; i < 12; i++) {
      all.add(maps.draw(WholeWorld.LEVELS.get(i % 3), "n" + i));
    }
    for (Drawing drawing : all) {
      drawing.friend = random.nextBoolean() ? pick(all) : null;
      drawing.far = random.nextBoolean() ? pick(all) : null;
    }
    world.add(all);
    run = new Run(maps, engine);
    red = run.levels.instance("red", "a", "b");
  }

  void play(int steps) {
    try {
      for (int step = 0; step < steps; step++) {
        if (random.nextInt(4) == 0) {
          log.add("in an update:");
          run.game.frame(this::act);
        } else {
          act();
        }
        run.frame();
        compare();
      }
      WholeWorld.LEVELS.forEach(run.levels::load);
      compare();
      run.levels.close();
      finishAll();
      assertThat(run.unreleased).isEmpty();
      assertThat(run.game.countActors()).isEqualTo(0);
    } catch (RuntimeException | AssertionError failure) {
      throw new AssertionError(failure + " after " + log, failure);
    }
  }

  private void act() {
    String level = pick(WholeWorld.LEVELS);
    Being being = pick(world.beings);
    Being other = pick(world.beings);
    switch (random.nextInt(24)) {
      case 0, 1, 2 -> load(level);
      case 3, 4 -> unload(level);
      case 5 -> reload(level);
      case 6 -> restart();
      case 7 -> loadWithBadSpawner(level);
      case 8 -> spawn(level);
      case 9, 10 -> hurt(being);
      case 11, 12 -> point(being, other);
      case 13 -> followFar(being);
      case 14 -> visitAndThrow(being, other);
      case 15, 16 -> befriend(being, other);
      case 17, 18, 19 -> move(being, level);
      case 20 -> kill(being);
      case 21 -> toggle(being);
      case 22 -> exchange(being);
      default -> travel(being);
    }
  }

  private void load(String level) {
    boolean slowly = random.nextBoolean();
    log.add((slowly ? "start loading " : "load ") + level);
    if (slowly) {
      run.manager.setFrameBudget(1, TimeUnit.NANOSECONDS);
      underWay.put(level, run.levels.loadInBackground(level, Runnable::run));
    } else {
      run.levels.load(level);
    }
  }

  private void unload(String name) {
    Level level = run.levels.get(name);
    if (level != null && random.nextBoolean()) {
      log.add("start unloading " + name);
      underWay.put(name, run.levels.unloadInBackground(level));
    } else if (level != null) {
      log.add("unload " + name);
      run.levels.unload(level);
    }
  }

  private void reload(String name) {
    Level level = run.levels.get(name);
    if (level != null) {
      log.add("reload " + name);
      run.levels.reload(level);
    }
  }

  private void restart() {
    log.add("restart");
    run = run.restart(random.nextBoolean() ? this::editMaps : () -> {});
    underWay.clear();
    addresses.clear();
    run.levels.instance("red", "a", "b");
  }

  /** The designer adds an object, tunes another, and numbers one map anew. */
  private void editMaps() {
    String map = pick(List.copyOf(maps.drawings.keySet()));
    log.add("edit " + map);
    List<Drawing> drawings = requireNonNull(maps.drawings.get(map));
    world.add(List.of(maps.draw(map, "n" + counter++)));
    pick(drawings).health++;
    Collections.shuffle(drawings, random);
    for (int i = 0; i < drawings.size(); i++) {
      drawings.get(i).id = i + 1;
    }
  }

  private void loadWithBadSpawner(String level) {
    List<Being> living = world.livingIn(level);
    if (living.isEmpty() || run.levels.get(level) != null || isBusy(level)) {
      return;
    } else if (random.nextBoolean()) {
      run.failing = pick(living).name;
      log.add("fail " + level + " at " + run.failing);
      assertThrows(LevelException.class, () -> run.levels.load(level));
    } else {
      run.leftOut = pick(world.beings).name;
      log.add("load and unload " + level + " without " + run.leftOut);
      run.levels.unload(run.levels.load(level));
    }
    run.failing = "";
    run.leftOut = "";
  }

  private void spawn(String name) {
    Level level = run.levels.get(name);
    if (level != null) {
      Being coin = new Being("coin" + ++counter, null, name);
      log.add("spawn " + coin + " in " + name);
      coin.address =
          run.manager.addressOf(requireNonNull(level.spawn("Actor", counter, 0, Actor.class)));
      world.beings.add(coin);
    }
  }

  private void visit(Being being, String what, Consumer<Actor> action) {
    log.add(what + " " + being);
    Consumer<Actor> checked =
        actor -> {
          assertIs(actor, being);
          action.accept(actor);
        };
    assertThat(run.manager.visit(addressOf(being), Actor.class, checked)).isEqualTo(!being.dead);
  }

  private void hurt(Being being) {
    int health = counter++;
    visit(being, "hurt", actor -> actor.health(health));
    being.health = health;
  }

  private void point(Being holder, Being target) {
    if (!target.dead) {
      visit(
          holder,
          "point at " + target + " from",
          actor -> {
            holder.far = target;
            visit(target, "within that, visit", reached -> actor.far().set(reached));
          });
    }
  }

  private void followFar(Being holder) {
    Being target = holder.far;
    visit(
        holder,
        "follow",
        actor ->
            assertThat(actor.far().visit(it -> assertIs(it, requireNonNull(target))))
                .isEqualTo(target != null && !target.dead));
  }

  private void visitAndThrow(Being being, Being other) {
    if (!being.dead && isAway(being.level) && isAway(other.level)) {
      Consumer<Actor> action =
          actor -> {
            run.manager.visit(addressOf(other), Actor.class, it -> it.health(-1));
            actor.health(-2);
            actor.far().set(null);
            throw new ArithmeticException();
          };
      assertThrows(
          ArithmeticException.class, () -> visit(being, "throw with " + other + " at", action));
    }
  }

  private void befriend(Being holder, Being target) {
    Actor friend = target.disabled ? null : live(target);
    visit(
        holder,
        "give the friend " + (friend == null ? null : target) + " to",
        actor -> {
          holder.friend = friend == null ? null : target;
          if (friend == null) {
            run.manager.unlink(actor, "friend");
          } else {
            actor.friend(friend);
          }
        });
  }

  private void move(Being being, String name) {
    Actor actor = live(being);
    Level to = run.levels.get(name);
    if (actor != null && to != null) {
      log.add("move " + being + " to " + name);
      being.level = name;
      run.levels.move(actor, to);
    }
  }

  private void kill(Being being) {
    Actor actor = live(being);
    if (actor != null) {
      log.add("kill " + being);
      being.dead = true;
      Object whole = run.wholeOf(actor);
      if (being.disabled || random.nextBoolean()) {
        run.levels.destroy(whole);
      } else {
        run.game.kill(whole);
      }
    }
  }

  private void toggle(Being being) {
    Actor actor = live(being);
    if (actor != null) {
      log.add("toggle " + being);
      being.disabled = !being.disabled;
      run.levels.setEnabled(run.wholeOf(actor), !being.disabled);
    }
  }

  /** The game gives the new part all that the old one had. */
  private void exchange(Being being) {
    Actor old = being.disabled ? null : live(being);
    Actor friend = being.friend == null || being.friend.disabled ? null : live(being.friend);
    LinkAddress far =
        old == null || being.far == null || being.far.dead ? null : old.far().address();
    if (old == null || friend == null || friend.equals(old) || far == null) {
      return;
    }
    run.manager
        .saveProgress(); // A field that was assigned the old part becomes a link to the whole.
    Actor fresh = run.game.newActor();
    fresh.name().append(being.name);
    fresh.health(old.health());
    fresh.friend(friend);
    if (run.game.replace(run.wholeOf(old), old, fresh)) {
      log.add("exchange " + being);
      run.manager.link(fresh, "far", far);
    }
  }

  private void travel(Being holder) {
    Actor actor = live(holder);
    if (actor != null && holder.far != null && !holder.far.dead) {
      log.add("travel from " + holder);
      assertIs(run.levels.travel(actor.far(), actor), holder.far);
      holder.level = holder.far.level;
      assertThat(run.levels.loaded()).containsExactly(run.levels.get(holder.level));
    }
  }

  private void compare() {
    for (String name : WholeWorld.LEVELS) {
      Level level = run.levels.get(name);
      List<Being> living = level == null ? List.of() : world.livingIn(name);
      List<Actor> actors = level == null ? List.of() : level.all(Actor.class);
      assertWithMessage(name)
          .that(actors.stream().map(it -> it.name().toString()).toList())
          .containsExactlyElementsIn(living.stream().map(it -> it.name).toList());
      for (Being being : living) {
        Actor actor = requireNonNull(live(being), being.toString());
        assertIs(actor, being);
        assertWithMessage("%s is in play", being)
            .that(run.inPlay.contains(actor))
            .isEqualTo(!being.disabled);
        assertLeads(being + ".far", actor.far().get(), being.far);
        // An assignment becomes a link at the next unload, death or save, and no sooner.
        if (being.friend == null
            || !being.friend.disabled
            || actor.friend() != live(being.friend)) {
          assertLeads(being + ".friend", actor.friend(), being.friend);
        }
      }
    }
    assertThat(run.warnings).isEmpty();
    run.problems.removeIf(
        it ->
            it.cause() == LinkProblem.Cause.TARGET_MISSING
                && !it.toString().contains("not known to have come"));
    assertThat(run.problems).isEmpty();
  }

  private void assertLeads(String field, @Nullable Actor actual, @Nullable Being target) {
    if (target == null || target.dead || !isBusy(target.level)) {
      assertWithMessage("%s, which is %s", field, target)
          .that(actual)
          .isSameInstanceAs(target == null || target.disabled ? null : live(target));
    }
  }

  private static void assertIs(Actor actor, Being being) {
    assertThat(actor.name() + " " + actor.health()).isEqualTo(being.name + " " + being.health());
  }

  private @Nullable Actor live(Being being) {
    List<Actor> found = new ArrayList<>();
    if (!being.dead && run.levels.get(being.level) != null) {
      run.manager.visit(addressOf(being), Actor.class, found::add);
    }
    return found.isEmpty() ? null : found.get(0);
  }

  private LinkAddress addressOf(Being being) {
    if (being.drawing == null) {
      return requireNonNull(being.address);
    }
    LinkAddress drawn =
        addresses.computeIfAbsent(being.drawing, it -> run.addressOf(it.map, it.name));
    return being.isRed ? red.addressOf(drawn) : drawn;
  }

  private boolean isBusy(String level) {
    Future<?> job = underWay.get(level);
    return job != null && !job.isDone();
  }

  private boolean isAway(String level) {
    return run.levels.get(level) == null && !isBusy(level);
  }

  private void finishAll() {
    while (!run.manager.isDrained()) {
      run.frame();
    }
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
