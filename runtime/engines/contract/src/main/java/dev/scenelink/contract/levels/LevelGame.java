package dev.scenelink.contract.levels;

import dev.scenelink.levels.LevelProject;
import dev.scenelink.levels.Levels;

/** One run of an engine, as {@link LevelContract} drives it. */
public interface LevelGame {
  /** The engine's levels. It is called once. */
  Levels open(LevelProject project);

  /** A part that is on no object yet. A spawner returns it bare. */
  Actor newActor();

  /** A part of another class, with no fields. */
  Object newMarker();

  /** Runs a frame that drains the manager, and an action from within the engine's own update. */
  void frame(Runnable within);

  /** Destroys an actor's object by the engine's own calls, and runs no frame. */
  void kill(Object whole);

  /** Exchanges a part by the engine's own calls. Returns false if the engine has no way to. */
  boolean replace(Object whole, Actor old, Actor fresh);

  /** How many actors the engine has, after a frame. Disabled ones may or may not count. */
  int countActors();
}
