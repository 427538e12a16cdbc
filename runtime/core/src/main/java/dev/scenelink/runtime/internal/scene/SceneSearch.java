package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.SceneEngine;
import dev.scenelink.runtime.internal.link.RowBinder;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the scenes of objects. It lists all objects only if an engine cannot tell. */
public final class SceneSearch implements RowBinder.Engines {
  /** The engines that have scenes loaded. */
  private final List<EngineScenes<?>> engines = new ArrayList<>();

  /** Kept for one step at most, since game code may move objects at any other time. */
  private @Nullable IdentityHashMap<Object, LoadedScene<?>> everything;

  /** A copy of the list of engines that have scenes loaded. */
  public List<EngineScenes<?>> engines() {
    return new ArrayList<>(engines);
  }

  <S> void add(LoadedScene<S> scene) {
    if (scene.peers.loaded.isEmpty()) {
      engines.add(scene.peers);
    }
    scene.peers.loaded.put(scene.scene, scene);
    forgetListing();
  }

  <S> void remove(LoadedScene<S> scene) {
    scene.peers.loaded.remove(scene.scene);
    if (scene.peers.loaded.isEmpty()) {
      engines.remove(scene.peers);
    }
    forgetListing();
  }

  public void forgetListing() {
    everything = null;
  }

  @Nullable LoadedScene<?> quickSceneOf(Object object) {
    for (EngineScenes<?> engine : engines) {
      LoadedScene<?> scene = engine.quickSceneOf(object);
      if (scene != null) {
        return scene;
      }
    }
    return null;
  }

  /** The loaded scene that the object is in, if that can be told without listing all objects. */
  @Nullable LoadedScene<?> knownSceneOf(Object object) {
    LoadedScene<?> found = quickSceneOf(object);
    for (int i = 0; found == null && i < engines.size(); i++) {
      if (engines.get(i).engine.needsSearch(object)) {
        for (LoadedScene<?> scene : engines.get(i).loaded.values()) {
          if (scene.links.knows(object) || scene.targets.knows(object)) {
            return scene;
          }
        }
      }
    }
    return found;
  }

  /** The loaded scene that the object is in, or null. */
  public @Nullable LoadedScene<?> sceneOf(Object object) {
    LoadedScene<?> scene = quickSceneOf(object);
    for (int i = 0; scene == null && i < engines.size(); i++) {
      if (engines.get(i).engine.needsSearch(object)) {
        return everything().get(object);
      }
    }
    return scene;
  }

  @Override
  public @Nullable SceneEngine<?> engineOf(Object holder) {
    LoadedScene<?> scene = quickSceneOf(holder);
    return scene == null ? null : scene.engine();
  }

  /** The id of the scene that the object is in, if that scene is not loaded. */
  public @Nullable String unloadedSceneOf(Object object) {
    for (EngineScenes<?> engine : engines) {
      String id = engine.unloadedSceneOf(object);
      if (id != null) {
        return id;
      }
    }
    return null;
  }

  LoadedScene<?> require(Object object) {
    LoadedScene<?> scene = sceneOf(object);
    if (scene == null) {
      throw new LinkException(
          "This "
              + object.getClass().getName()
              + " is in no loaded scene. Add it to a scene, and load that scene. An object that belongs to"
              + " no level goes in a plainScene.");
    }
    return scene;
  }

  private IdentityHashMap<Object, LoadedScene<?>> everything() {
    if (everything == null) {
      everything = new IdentityHashMap<>();
      for (EngineScenes<?> engine : engines) {
        if (engine.engine.findsEveryObject()) {
          continue;
        }
        for (LoadedScene<?> scene : engine.loaded.values()) {
          for (Object object : scene.objects()) {
            everything.put(object, scene);
          }
        }
      }
    }
    return everything;
  }
}
