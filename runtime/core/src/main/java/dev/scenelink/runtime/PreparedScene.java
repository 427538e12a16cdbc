package dev.scenelink.runtime;

import dev.scenelink.runtime.internal.scene.LoadedScene;

/**
 * A scene whose link tables {@link LinkedScenes#prepare} has built. It can be loaded once.
 *
 * @param <S> the engine's scene
 */
public final class PreparedScene<S> {
  final LoadedScene<S> tables;

  PreparedScene(LoadedScene<S> tables) {
    this.tables = tables;
  }
}
