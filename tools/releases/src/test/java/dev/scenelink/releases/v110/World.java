package dev.scenelink.releases.v110;

import dev.scenelink.releases.v100.Holder;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkProblem;
import dev.scenelink.runtime.LinkProblemHandler;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * One run of a game that keeps progress, in a castle of levels or of scene files. A scene is asked
 * for as {@code dungeon}, or as {@code dungeon@red} for the instance of the hub and the dungeon. An
 * object is asked for as {@code dungeon/Gate}, and is null if the scene lacks it.
 */
abstract class World {
  final CrossSceneReferenceManager links;
  final List<LinkProblem> problems = new ArrayList<>();
  final List<String> warnings = new ArrayList<>();

  World(CrossSceneReferenceManager links) {
    this.links = links;
    links.setProblemHandler(
        new LinkProblemHandler() {
          @Override
          public void handle(LinkProblem problem) {
            problems.add(problem);
          }

          @Override
          public void warn(String message) {
            warnings.add(message);
          }
        });
  }

  abstract void load(String scene) throws IOException;

  abstract void unload(String scene);

  abstract Object object(String path);

  abstract Holder lever(String path);

  abstract Object door(String path);

  /** What {@link Holder#whole} is when it leads to the object. */
  abstract Object asWhole(String path);

  /** A door that is in no scene. */
  abstract Object newDoor();

  abstract void move(String path, String scene);

  abstract void destroy(String path);

  abstract void removeDoor(String path);

  static String sceneOf(String path) {
    return path.substring(0, path.indexOf('/'));
  }

  static String nameOf(String path) {
    return path.substring(path.indexOf('/') + 1);
  }

  /** The manual does not say whether asking for what is absent gives null or throws. */
  static <T> T orNull(Supplier<T> lookUp) {
    try {
      return lookUp.get();
    } catch (RuntimeException absent) {
      return null;
    }
  }
}
