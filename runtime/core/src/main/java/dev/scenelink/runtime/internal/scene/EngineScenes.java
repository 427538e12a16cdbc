package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.ProgressEngine;
import dev.scenelink.runtime.SceneEngine;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/** One engine's loaded scenes. */
public final class EngineScenes<S> {
  public final SceneEngine<S> engine;
  public boolean derivesIds;
  public @Nullable ProgressEngine<S> progressEngine;

  /** False for plain scenes, whose IDs are never said to need saving. */
  boolean hasFiles = true;

  final IdentityHashMap<S, LoadedScene<S>> loaded = new IdentityHashMap<>();
  final UnloadedScenes unloaded = new UnloadedScenes();

  public EngineScenes(SceneEngine<S> engine) {
    this.engine = engine;
  }

  public @Nullable LoadedScene<S> get(S scene) {
    return loaded.get(scene);
  }

  /** The scene as one of this engine's, or null if it is another engine's. */
  public @Nullable LoadedScene<S> ownOf(LoadedScene<?> scene) {
    return scene.peers == this ? loaded.get(scene.scene) : null;
  }

  /** The object's scene, if the engine can tell at once and that scene is loaded. */
  @Nullable LoadedScene<S> quickSceneOf(Object object) {
    S scene = engine.sceneOf(object);
    return scene == null ? null : loaded.get(scene);
  }

  /** The id of the object's scene, if the engine knows one that is not loaded. */
  @Nullable String unloadedSceneOf(Object object) {
    S scene = engine.sceneOf(object);
    return scene == null || loaded.containsKey(scene) ? null : engine.idOf(scene);
  }
}
