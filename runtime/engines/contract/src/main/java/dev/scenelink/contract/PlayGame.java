package dev.scenelink.contract;

import dev.scenelink.runtime.LinkId;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/**
 * A {@link Game} that also does what happens in play. A name stands for the engine's whole object,
 * such as an entity or a node, with all its parts.
 *
 * @param <S> the engine's scene
 */
public interface PlayGame<S> extends Game<S> {
  /** Makes and loads an empty scene that is saved to this file. */
  S create(String id, Path file);

  /** Whether a scene has an object with this name. */
  boolean has(S scene, String name);

  /**
   * The object with this name. If levers link to a part of it, such as a component, this is not the
   * {@link #door}. Otherwise it is, and the tests of parts are skipped.
   */
  Object whole(S scene, String name);

  /** Gives an object that has a door as a part a second part that fits a lever's field. */
  void addSecondDoor(S scene, String name);

  /**
   * Adds a missile: a lever of another class, whose {@code door} and {@code doors} are optional
   * links. Its {@code door} is private, and its setter calls {@link Tripwire#touch} first. {@link
   * #lever} finds it too.
   */
  Lever addMissile(S scene, String name);

  /** Destroys the object with this name as game code does in this engine. */
  void remove(S scene, String name);

  /** Moves the object with this name to another scene. */
  void move(S from, String name, S to);

  /** Disables or enables the object with this name, in the way that the adapter's manual gives. */
  void setEnabled(S scene, String name, boolean enabled);

  /** Reads a scene's file again, and returns the scene that has taken its place. */
  S reload(S scene) throws IOException;

  /** Starts to load a shared scene, which later frames finish. */
  CompletableFuture<S> loadInBackground(String id, Executor executor);

  /** Starts to unload a scene, which later frames finish. */
  CompletableFuture<Void> unloadInBackground(S scene);

  /** Runs one frame, which drains the manager once. */
  void frame();

  /** Makes the scenes that are loaded from now on keep their progress. */
  void keepProgress();

  /** Derives new IDs from scene and path. */
  void useDerivedIds();

  /** The ID under which a door is saved. */
  LinkId idOf(Object door);

  /** Whether a lever can hold a door of a second game that has the same manager. */
  default boolean linksToOtherGames() {
    return true;
  }

  /** Shuts the adapter down, as a game does when it drops its engine. The manager stays open. */
  void close();
}
