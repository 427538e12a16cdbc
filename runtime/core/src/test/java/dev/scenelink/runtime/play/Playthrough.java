package dev.scenelink.runtime.play;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/**
 * Plays at random beside a model that knows nothing of scenes' files, IDs or notes: each actor is
 * in one scene, and each of its cells names an actor or none. A field must hold that actor exactly
 * when it is alive, loaded and enabled.
 */
final class Playthrough {
  private static final List<String> SCENES = List.of("a", "b", "c", "d");
  private static final int CELLS = Actor.KEYS.size();

  private final Random random;
  private final Game.Kind kind;
  private Game game;

  private final Map<String, String> homes = new TreeMap<>();
  private final Map<String, String[]> wants = new TreeMap<>();
  private final Map<String, LinkAddress> addresses = new TreeMap<>();
  private final Set<String> disabled = new HashSet<>();
  private final Map<String, Stage> loaded = new TreeMap<>();
  private final Map<String, Stage> inMemory = new TreeMap<>();

  /** The model as it was at the last whole save, and the moves since. */
  private Map<String, String[]> savedWants = Map.of();

  private final Set<List<String>> moves = new HashSet<>();
  private final List<String> log = new ArrayList<>();
  private boolean usedMemory;

  /** A setter that threw has left its field as it was, until the game starts again. */
  private boolean awaitsRestart;

  private boolean mayPlayMeanwhile;
  private int names;

  Playthrough(Game.Kind kind, long seed) {
    this.kind = kind;
    random = new Random(seed);
    game =
        new Game(
            new Game.Kind(true, false, kind.derivesIds(), kind.hasLastingIds(), false),
            new HashMap<>());
    for (String id : SCENES) {
      Stage stage = new Stage(id);
      game.links.load(stage);
      loaded.put(id, stage);
      for (int i = 0; i < (kind.keepsProgress() ? 6 : 2); i++) {
        spawn(stage);
      }
    }
    for (int i = 0; i < 25; i++) {
      link();
    }
    save();
    game = new Game(kind, game.disk);
    SCENES.forEach(id -> loaded.put(id, game.load(id)));
  }

  /** Makes one random change, and compares. */
  void step() {
    act();
    compare();
    List<String> surprises = new ArrayList<>(game.warnings);
    for (LinkProblem problem : game.problems) {
      if (problem.cause() != Cause.TARGET_MISSING
          || problem.toString().contains("not known to have come")) {
        surprises.add(problem.toString());
      }
    }
    // Scenes that are unloaded unsaved are rightly warned of, and have no notes in their files.
    surprises.removeIf(it -> usedMemory && it.matches(".*(is not saved|not known to have come).*"));
    assertWithMessage("%s", log).that(surprises).isEmpty();
    game.problems.clear();
  }

  /**
   * Makes one change in which a call into the game's code throws. Every link must then be intact or
   * reported, and be as the model has it once the game has been saved and started again.
   *
   * @return false if the change made fewer calls than that
   */
  boolean stepWithFault(int callsBefore, boolean asError) {
    if (!kind.keepsProgress()) {
      loadFromMemory();
      save();
    }
    game.problems.clear();
    game.wire.arm(callsBefore, asError);
    Runnable change = faultyChange();
    boolean thrown = false;
    try {
      change.run();
    } catch (RuntimeException | Error e) {
      if (!game.wire.tripped) {
        throw e;
      }
      thrown = true;
    }
    game.wire.disarm();
    boolean tripped = game.wire.tripped;
    if (!thrown && game.problems.isEmpty()) {
      compare();
    }
    repair.run();
    awaitsRestart = true;
    restart();
    awaitsRestart = false;
    SCENES.forEach(this::load);
    compare();
    return tripped;
  }

  /**
   * Saves all scenes, and loses power after so many writes and replacements.
   *
   * @return false if the save needed no more than that
   */
  boolean crashWhileSaving(int steps) {
    loadFromMemory();
    Map<String, Game.File> before = new HashMap<>(game.disk);
    game.stepsBeforeCrash = steps;
    try {
      game.save(loaded.values());
      return false;
    } catch (UncheckedIOException crash) {
      compare();
      checkFiles();
      game.disk.putAll(before);
      return true;
    } finally {
      game.stepsBeforeCrash = Integer.MAX_VALUE;
    }
  }

  /** Makes a change that needs no save. */
  void edit() {
    switch (random.nextInt(5)) {
      case 0 -> unlink();
      case 1, 2 -> move();
      default -> link();
    }
  }

  void loadAndSaveAll() {
    SCENES.forEach(this::load);
    save();
  }

  private void act() {
    if (actors().isEmpty()) {
      load(pick(SCENES));
      if (!kind.keepsProgress()) {
        spawn(pick(loaded.values()));
      }
      return;
    }
    switch (random.nextInt(24)) {
      case 0, 1, 2, 3 -> withPlayMeanwhile(() -> load(pick(SCENES)));
      case 4, 5 -> unload(pick(loaded.values()));
      case 6 -> unloadToMemory(pick(loaded.values()));
      case 7 -> reload(pick(loaded.values()));
      case 8, 9, 10 -> link();
      case 11 -> linkByAddress();
      case 12 -> unlink();
      case 13 -> assign();
      case 14, 15, 16 -> move();
      case 17 -> destroy(pick(actors()));
      case 18, 19 -> toggle(pick(actors()));
      case 20 -> restart();
      case 21 ->
          addresses.compute(pick(actors()).name, (name, old) -> game.manager.addressOf(live(name)));
      default -> {
        if (!kind.keepsProgress()) {
          spawn(pick(loaded.values()));
        }
      }
    }
  }

  /** What puts right the model, or the game, after a faulty change. */
  private Runnable repair = () -> {};

  private Runnable faultyChange() {
    repair = () -> {};
    if (actors().isEmpty()) {
      return () -> load(pick(SCENES));
    }
    return switch (random.nextInt(9)) {
      case 0, 1 -> () -> load(pick(SCENES));
      case 2 -> () -> forget(pick(loaded.values()));
      case 3 -> this::link;
      case 4 -> this::unlink;
      case 5 -> this::move;
      case 6 -> () -> destroy(pick(actors()));
      case 7 -> () -> toggle(pick(actors()));
      default -> this::save;
    };
  }

  private void spawn(Stage stage) {
    Actor actor = stage.add(new Actor("t" + names++, game.wire));
    game.links.catchUp(actor);
    homes.put(actor.name, stage.id);
    wants.put(actor.name, new String[CELLS]);
  }

  private void load(String id) {
    if (loaded.containsKey(id)) {
      return;
    }
    log.add("load " + id);
    Stage stage = inMemory.containsKey(id) ? inMemory.remove(id) : game.read(id);
    if (random.nextBoolean()) {
      loaded.put(id, stage);
      game.links.load(stage);
      return;
    }
    CompletableFuture<?> loading =
        game.links.loadInBackground(stage).thenRun(() -> loaded.put(id, stage));
    while (!runFrame(loading)) {
      playMeanwhile(id);
    }
    loading.join();
  }

  /** The game goes on while a scene comes or goes over several frames. */
  private void playMeanwhile(String busy) {
    if (!awaitsRestart) {
      compare();
    }
    if (mayPlayMeanwhile && !actors().isEmpty()) {
      mayPlayMeanwhile = false;
      String other = pick(SCENES);
      switch (random.nextInt(7)) {
        case 0 -> destroy(pick(actors()));
        case 1 -> toggle(pick(actors()));
        case 2 -> link();
        case 3 -> {
          if (!other.equals(busy)) {
            load(other);
          }
        }
        case 4 -> {
          if (kind.keepsProgress()) {
            forget(pick(loaded.values()));
          }
        }
        default -> move();
      }
      compare();
      mayPlayMeanwhile = true;
    }
  }

  /** Runs a frame that has time for one slice of work, and returns whether a job is done. */
  private boolean runFrame(CompletableFuture<?> job) {
    game.manager.setFrameBudget(1, TimeUnit.NANOSECONDS);
    game.manager.drain();
    return job.isDone();
  }

  private void unload(Stage stage) {
    if (!kind.keepsProgress()) {
      loadFromMemory();
      save();
    }
    withPlayMeanwhile(() -> forget(stage));
  }

  private void withPlayMeanwhile(Runnable change) {
    mayPlayMeanwhile = true;
    change.run();
    mayPlayMeanwhile = false;
  }

  private void forget(Stage stage) {
    log.add("unload " + stage);
    loaded.remove(stage.id);
    forgetDisabled(stage.actors);
    game.manager.setFrameBudget(random.nextInt(2), TimeUnit.NANOSECONDS);
    if (random.nextBoolean()) {
      game.links.unload(stage);
    } else {
      CompletableFuture<?> unloading = game.links.unloadInBackground(stage);
      while (!runFrame(unloading)) {
        if (((LoadedScene) game.links.modelOf(stage)).state != LoadedScene.State.LOADED) {
          playMeanwhile(stage.id);
        }
      }
      unloading.join();
    }
    game.manager.drain();
  }

  private void unloadToMemory(Stage stage) {
    forget(stage);
    log.add("keep " + stage);
    inMemory.put(stage.id, stage);
    usedMemory = true;
  }

  /** The progress keeps an object disabled, and a file does not. */
  private void forgetDisabled(List<Actor> actors) {
    if (!kind.keepsProgress()) {
      actors.forEach(actor -> disabled.remove(actor.name));
    }
  }

  private void loadFromMemory() {
    List.copyOf(inMemory.keySet()).forEach(this::load);
  }

  private void reload(Stage old) {
    if (!kind.keepsProgress()) {
      loadFromMemory();
      save();
    }
    log.add("reload " + old);
    Stage fresh = game.read(old.id);
    game.links.reload(old, fresh);
    forgetDisabled(old.actors);
    loaded.put(old.id, fresh);
  }

  private void save() {
    log.add("save");
    if (game.kind.keepsProgress()) {
      game.manager.saveProgress();
      return;
    }
    game.save(loaded.values());
    savedWants = new HashMap<>();
    wants.forEach((name, cells) -> savedWants.put(name, cells.clone()));
    moves.clear();
  }

  private void restart() {
    loadFromMemory();
    save();
    log.add("restart");
    Game before = game;
    game = new Game(kind, game.disk);
    if (kind.keepsProgress()) {
      game.manager.loadProgress(before.manager.saveProgress());
    }
    loaded.clear();
    if (!kind.keepsProgress()) {
      disabled.clear();
    }
    // Only an address that a link in a file or the progress leads to is sure to be forwarded.
    addresses
        .keySet()
        .removeIf(
            name ->
                !homes.containsKey(name) || !addresses.get(name).scene().equals(homes.get(name)));
  }

  private void link() {
    Actor holder = pick(actors());
    Actor target = pick(actors());
    int cell = random.nextInt(CELLS);
    if (!isOrdinary(holder, cell, target)
        || !(disabled.contains(target.name) || kind.keepsProgress())) {
      change(
          holder, cell, target.name, () -> game.manager.link(holder, Actor.KEYS.get(cell), target));
    }
  }

  private void linkByAddress() {
    Actor holder = pick(actors());
    int cell = random.nextInt(CELLS);
    addresses.forEach(
        (name, address) -> {
          if (address.scene().equals(homes.get(name)) && random.nextInt(addresses.size()) == 0) {
            change(
                holder, cell, name, () -> game.manager.link(holder, Actor.KEYS.get(cell), address));
          }
        });
  }

  private void unlink() {
    unlink(pick(actors()), random.nextInt(CELLS));
  }

  private void unlink(Actor holder, int cell) {
    change(holder, cell, null, () -> game.manager.unlink(holder, Actor.KEYS.get(cell)));
  }

  /** If the call throws it is made again, as the link that it was to replace may be gone. */
  private void change(Actor holder, int cell, String target, Runnable call) {
    log.add(holder + "." + Actor.KEYS.get(cell) + " = " + target);
    wants.get(holder.name)[cell] = target;
    repair = call;
    call.run();
    repair = () -> {};
  }

  private void assign() {
    Actor holder = pick(actors());
    Actor target = pick(actors());
    int cell = pick(List.of(0, 1, 4));
    if (!disabled.contains(target.name) && !(cell == 4 && holder.stage == target.stage)) {
      change(holder, cell, target.name, () -> holder.poke(cell, target));
      loadFromMemory();
      save();
    }
  }

  private void move() {
    Actor actor = pick(actors());
    Stage to = pick(loaded.values());
    if (to != actor.stage) {
      log.add("move " + actor + " to " + to);
      moves.add(List.of(actor.stage.id, to.id));
      homes.put(actor.name, to.id);
      game.move(actor, to);
    }
  }

  private void destroy(Actor actor) {
    dropOrdinaryReferencesTo(actor);
    log.add("destroy " + actor);
    homes.remove(actor.name);
    wants.remove(actor.name);
    List<Actor> neighbours = actor.stage.actors;
    // Links within a scene end with their target, if nothing outside has ever asked for its ID.
    TargetTable targets = ((LoadedScene) game.links.modelOf(actor.stage)).targets;
    boolean isKnown = targets.knows(actor) && !targets.spare.get(targets.rowOf(actor));
    for (Actor holder : neighbours) {
      String[] cells = wants.get(holder.name);
      for (int cell = 0; !isKnown && cells != null && cell < CELLS; cell++) {
        cells[cell] = actor.name.equals(cells[cell]) ? null : cells[cell];
      }
    }
    game.destroy(actor);
  }

  private void toggle(Actor actor) {
    dropOrdinaryReferencesTo(actor);
    log.add("toggle " + actor);
    boolean enabled = !disabled.add(actor.name) && disabled.remove(actor.name);
    game.links.links.memberOf(actor).setEnabled(enabled);
  }

  /** These are the game's own to clear. */
  private void dropOrdinaryReferencesTo(Actor target) {
    for (Actor holder : target.stage.actors) {
      for (int cell = 0; cell < CELLS; cell++) {
        if (holder.peek(cell) == target && isOrdinary(holder, cell, target)) {
          unlink(holder, cell);
        }
      }
    }
  }

  /** What a proxy reaches within its scene is no link, if the format stores it. */
  private boolean isOrdinary(Actor holder, int cell, Actor target) {
    return cell == 4 && !game.kind.linksWithinScenes() && holder.stage == target.stage;
  }

  private void compare() {
    Map<String, String> actualHomes = new TreeMap<>();
    actors().forEach(actor -> assertThat(actualHomes.put(actor.name, actor.stage.id)).isNull());
    Map<String, String> expectedHomes = new TreeMap<>(homes);
    expectedHomes.values().retainAll(loaded.keySet());
    if (!actualHomes.equals(expectedHomes)) {
      assertWithMessage("%s", log).that(actualHomes).isEqualTo(expectedHomes);
    }
    for (Actor holder : actors()) {
      for (int cell = 0; cell < CELLS; cell++) {
        String name = wants.get(holder.name)[cell];
        Actor expected = name == null || disabled.contains(name) ? null : live(name);
        if (holder.peek(cell) != expected) {
          assertWithMessage("%s.%s after %s", holder, Actor.KEYS.get(cell), log)
              .that(holder.peek(cell))
              .isSameInstanceAs(expected);
        }
        if (expected == null
            && (name != null) != (game.manager.addressOf(holder, Actor.KEYS.get(cell)) != null)) {
          assertWithMessage(
                  "%s.%s should wait for %s after %s", holder, Actor.KEYS.get(cell), name, log)
              .fail();
        }
      }
    }
  }

  /** Every actor is in some file, and every link that had not changed is intact or reported. */
  private void checkFiles() {
    Game next = new Game(kind, game.disk);
    List<Stage> stages = SCENES.stream().map(next::read).toList();
    List<Actor> all = stages.stream().flatMap(stage -> stage.actors.stream()).toList();
    if (movesFormACircle()) {
      return;
    }
    assertWithMessage("%s", log)
        .that(all.stream().map(actor -> actor.name).toList())
        .containsAtLeastElementsIn(savedWants.keySet());
    try {
      next.links.load(stages, null);
    } catch (LinkException doubled) {
      assertThat(doubled).hasMessageThat().contains("Two objects have the ID");
      return;
    }
    for (Actor holder : all) {
      for (int cell = 0; cell < CELLS; cell++) {
        String key = Actor.KEYS.get(cell);
        String actual = holder.peek(cell) == null ? null : holder.peek(cell).name;
        boolean reported =
            next.problems.stream().anyMatch(it -> it.holder() == holder && it.field().equals(key));
        if (!reported) {
          assertWithMessage("%s.%s after %s", holder, key, log)
              .that(actual)
              .isAnyOf(wants.get(holder.name)[cell], savedWants.get(holder.name)[cell]);
        }
      }
    }
  }

  /** No order of replacing two files keeps both of two objects that have changed places. */
  private boolean movesFormACircle() {
    Set<List<String>> left = new HashSet<>(moves);
    for (int i = 0; i < SCENES.size(); i++) {
      List<String> givers = left.stream().map(move -> move.get(0)).toList();
      left.removeIf(move -> !givers.contains(move.get(1)));
    }
    return !left.isEmpty();
  }

  private Actor live(String name) {
    Stage stage = homes.containsKey(name) ? loaded.get(homes.get(name)) : null;
    return stage == null ? null : stage.get(name);
  }

  private List<Actor> actors() {
    return loaded.values().stream().flatMap(stage -> stage.actors.stream()).toList();
  }

  private <T> T pick(Collection<T> choices) {
    return new ArrayList<>(choices).get(random.nextInt(choices.size()));
  }
}
