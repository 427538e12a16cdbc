package dev.scenelink.contract.levels;

import static java.util.Objects.requireNonNull;

import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.LinkProblemHandler;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One run of a game, which shares nothing with other runs but the maps. */
final class Run implements LinkProblemHandler {
  final CrossSceneReferenceManager manager = new CrossSceneReferenceManager();
  final LevelGame game;
  final Levels levels;
  final List<LinkProblem> problems = new ArrayList<>();
  final List<String> warnings = new ArrayList<>();

  /** The actors that the hooks have last heard of as entering, and all that have not left. */
  final Set<Actor> inPlay = Collections.newSetFromMap(new IdentityHashMap<>());

  final Set<Actor> unreleased = Collections.newSetFromMap(new IdentityHashMap<>());

  /** The name for which the spawner returns null, and the one for which it throws. */
  String leftOut = "";

  String failing = "";
  Consumer<Actor> onSpawn = actor -> {};
  Consumer<Object> onDespawn = object -> {};

  private final Maps maps;
  private final Function<CrossSceneReferenceManager, LevelGame> engine;

  Run(Maps maps, Function<CrossSceneReferenceManager, LevelGame> engine) {
    this.maps = maps;
    this.engine = engine;
    manager.setProblemHandler(this);
    game = engine.apply(manager);
    levels = game.open(LevelProject.open(maps, "all.world"));
    levels.spawn("Actor", this::spawn);
    levels.onSpawn(
        object -> {
          if (object instanceof Actor actor) {
            if (!inPlay.add(actor)) {
              warnings.add(actor.name() + " has entered twice.");
            }
            onSpawn.accept(actor);
          }
        });
    levels.onDespawn(
        object -> {
          inPlay.remove(object);
          unreleased.remove(object);
          onDespawn.accept(object);
        });
  }

  private @Nullable Actor spawn(LevelObject object) {
    String name = object.name().isEmpty() ? "coin" + (int) object.x() : object.name();
    if (name.equals(failing)) {
      throw new IllegalStateException("The spawner has a bug.");
    } else if (name.equals(leftOut)) {
      return null;
    }
    Actor actor = game.newActor();
    actor.name().append(name);
    actor.health(object.getInt("health", 1));
    unreleased.add(actor);
    return actor;
  }

  /** Saves, lets the designer work, and starts again from the save. */
  Run restart(Runnable edits) {
    String save = manager.saveProgress();
    edits.run();
    Run next = new Run(maps, engine);
    next.warnings.addAll(warnings);
    next.manager.loadProgress(save);
    return next;
  }

  Run restart() {
    return restart(() -> {});
  }

  void frame() {
    game.frame(() -> {});
  }

  /** An actor of a level, which is loaded now if it was not. */
  Actor get(String level, String name) {
    return requireNonNull(levels.load(level).get(name, Actor.class), name);
  }

  List<String> namesIn(String level) {
    return levels.load(level).all(Actor.class).stream()
        .map(actor -> actor.name().toString())
        .toList();
  }

  LinkAddress addressOf(String map, String name) {
    return levels.project().read(map).find(name).get(0).address();
  }

  /** The entity or spatial that an actor is a part of, or else the actor. */
  Object wholeOf(Actor actor) {
    return requireNonNull(manager.find(manager.addressOf(actor)));
  }

  @Override
  public void handle(LinkProblem problem) {
    problems.add(problem);
  }

  @Override
  public void warn(String message) {
    warnings.add(message);
  }
}
