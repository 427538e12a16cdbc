package dev.scenelink.scenes;

import dev.scenelink.runtime.adapter.LinkedScenes;
import org.jspecify.annotations.Nullable;

/** What a scene and its objects need from the {@code Scenes} in which they are loaded. */
interface SceneHost {
  /** The runtime's side of the loaded scenes. */
  LinkedScenes links();

  /** Copies an object and all below it into a loaded scene, under a parent or as a root. */
  GameObject copy(GameObject root, Scene to, @Nullable GameObject parent);

  /** The host in which both scenes of a move or a copy are loaded. The first may be a visit's. */
  static SceneHost of(Scene from, Scene to, String verb, GameObject object) {
    SceneHost host = from.host;
    boolean inPlay = from.isLoaded() || (from.live != null && from.live.isVisit());
    if (host == null || host != to.host || !inPlay || !to.isLoaded()) {
      throw new IllegalStateException(
          "To %s %s from %s to %s, first load both in one Scenes."
              .formatted(verb, object.path(), from, to));
    }
    return host;
  }
}
