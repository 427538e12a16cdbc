package dev.scenelink.contract;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneInstance;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run of a game of doors and levers, made of an engine's real objects and files. A door is
 * whatever the engine's links point at. Each call has taken effect when it returns, so an engine
 * that defers changes must run a frame.
 *
 * @param <S> the engine's scene
 */
public interface Game<S> {
  /** Makes an empty scene and loads it. */
  S create(String id);

  /** Adds a door to a scene and returns it. */
  Object addDoor(S scene, String name);

  /** Adds a lever to a scene. */
  Lever addLever(S scene, String name);

  /** The scene's door with this name. */
  Object door(S scene, String name);

  /** The scene's lever with this name. */
  Lever lever(S scene, String name);

  /** How many doors the engine has, in all scenes and outside them. */
  int countDoors();

  /** Destroys a door as game code does in this engine. */
  void destroy(S scene, Object door);

  /** Gives a door an ID of the caller's choice. */
  void setId(Object door, LinkId id);

  /** The file of the scene with this id. */
  Path fileOf(String id);

  /** Saves scenes in one call, each to its file, and returns the others that now need a save. */
  List<S> save(List<S> scenes) throws IOException;

  /** Reads a scene from its file and loads it, as part of an instance if there is one. */
  S load(String id, @Nullable SceneInstance instance) throws IOException;

  /** Unloads a scene. */
  void unload(S scene);
}
