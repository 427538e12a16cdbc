package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneEngine;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One engine's loaded scenes. */
public final class EngineScenes<S> {
  public final SceneEngine<S> engine;
  public boolean derivesIds;
  final IdentityHashMap<S, LoadedScene<S>> loaded = new IdentityHashMap<>();

  /**
   * The new IDs of shared scenes that were unloaded unsaved. If such a scene comes back from memory
   * and not from its file, it must still be written before the links to it.
   */
  final Map<String, Set<LinkId>> unsavedIds = new HashMap<>();

  public EngineScenes(SceneEngine<S> engine) {
    this.engine = engine;
  }

  public @Nullable LoadedScene<S> get(S scene) {
    return loaded.get(scene);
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
