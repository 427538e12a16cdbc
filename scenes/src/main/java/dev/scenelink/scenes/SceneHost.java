package dev.scenelink.scenes;

import dev.scenelink.runtime.LinkedScenes;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** What a scene and its objects need from the {@code Scenes} in which they are loaded. */
interface SceneHost {
  /** The runtime's view of the loaded scenes, which must hear of every change to their objects. */
  LinkedScenes<Scene> links();

  Collection<Scene> loaded();

  /** Throws unless this is the manager's thread. */
  void checkThread();

  /** Copies an object and all below it into a loaded scene, under a parent or as a root. */
  GameObject copy(GameObject root, Scene to, @Nullable GameObject parent);

  /** The host in which both scenes of a move or a copy are loaded. */
  static SceneHost of(Scene from, Scene to, String action) {
    SceneHost host = from.host;
    if (host == null || !host.links().isLoaded(from) || !host.links().isLoaded(to)) {
      throw new IllegalStateException(
          "To %s from %s to %s, first load both in one Scenes.".formatted(action, from, to));
    }
    host.checkThread();
    return host;
  }
}
