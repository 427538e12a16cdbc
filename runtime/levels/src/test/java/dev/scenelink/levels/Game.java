package dev.scenelink.levels;

import static dev.scenelink.levels.Assets.object;

import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.LinkProblemHandler;
import java.util.ArrayList;
import java.util.List;

/** A game of levers and doors, whose two maps a test may replace before it starts. */
final class Game {
  static final class Door {
    final String name;

    Door(String name) {
      this.name = name;
    }
  }

  static final class Lever {
    @CrossSceneReference(formerly = "gate")
    Door door;

    @CrossSceneReference List<Door> others;

    @CrossSceneReference(optional = true)
    Object prey;
  }

  final Assets assets;
  final CrossSceneReferenceManager links = new CrossSceneReferenceManager();
  final List<String> problems = new ArrayList<>();
  final List<Object> despawned = new ArrayList<>();
  private Levels levels;

  Game() {
    this(
        new Assets()
            .map("hub.tmx", object(1, "Lever", "Big lever", "Door", "dungeon.tmx#Gate"))
            .map("dungeon.tmx", object(27, "Door", "Gate") + object(28, "Door", "Hatch")));
  }

  Game(Assets assets) {
    this.assets = assets;
    links.setProblemHandler(
        new LinkProblemHandler() {
          @Override
          public void handle(LinkProblem problem) {
            problems.add(problem.toString());
          }

          @Override
          public void warn(String message) {
            problems.add(message);
          }
        });
  }

  Levels levels() {
    if (levels == null) {
      levels =
          new Levels(assets.project(""), links)
              .spawn("Lever", object -> new Lever())
              .spawn("Door", object -> new Door(object.name()))
              .onDespawn(despawned::add);
    }
    return levels;
  }

  /** The first lever of the hub, which is loaded if need be. */
  Lever lever() {
    return levels().load("hub").all(Lever.class).get(0);
  }

  /** A door of the dungeon, which is loaded if need be. */
  Door door(String idOrName) {
    return levels().load("dungeon").get(idOrName, Door.class);
  }

  /** A new run of the game, with this one's files and progress. */
  Game restarted() {
    Game next = new Game(assets);
    next.links.loadProgress(links.saveProgress());
    return next;
  }
}
