package dev.scenelink.scenes;

import dev.scenelink.runtime.LinkedScenes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a scene and its objects need from the {@code Scenes} in which they are loaded. */
interface SceneHost {
  /** The runtime's view of the loaded scenes, which must hear of every change to their objects. */
  LinkedScenes<Scene> links();

  /** The object of a loaded scene that a component or entity is on, or null. */
  @Nullable GameObject ownerOf(Object part);

  /** Throws unless this is the manager's thread. */
  void checkThread();

  /** Runs a change that takes parts out of a scene, and that ends by telling {@link #links}. */
  void takeOut(Scene scene, List<Object> parts, Runnable change);

  /** Copies an object and all below it into a loaded scene, under a parent or as a root. */
  GameObject copy(GameObject root, Scene to, @Nullable GameObject parent);

  /** The host in which both scenes of a move or a copy are loaded. */
  static SceneHost of(Scene from, Scene to, String verb, GameObject object) {
    SceneHost host = from.host;
    if (host == null || !host.links().isLoaded(from) || !host.links().isLoaded(to)) {
      throw new IllegalStateException(
          "To %s %s from %s to %s, first load both in one Scenes."
              .formatted(verb, object.path(), from, to));
    }
    host.checkThread();
    return host;
  }
}
