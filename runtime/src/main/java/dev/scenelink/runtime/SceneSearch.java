package dev.scenelink.runtime;

import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the scenes of objects during one step. It lists all objects only if an engine cannot tell.
 */
final class SceneSearch {
  private final List<World<?>> worlds;
  private @Nullable IdentityHashMap<Object, LoadedScene<?>> everything;

  SceneSearch(Linker linker) {
    this.worlds = linker.worlds;
  }

  @Nullable LoadedScene<?> quickSceneOf(Object object) {
    for (World<?> world : worlds) {
      LoadedScene<?> scene = world.quickSceneOf(object);
      if (scene != null) {
        return scene;
      }
    }
    return null;
  }

  /** The loaded scene that the object is in, or null. */
  @Nullable LoadedScene<?> sceneOf(Object object) {
    LoadedScene<?> scene = quickSceneOf(object);
    return scene != null ? scene : everything().get(object);
  }

  /** The id of the scene that the object is in, if that scene is not loaded. */
  @Nullable String unloadedSceneOf(Object object) {
    for (World<?> world : worlds) {
      String id = world.unloadedSceneOf(object);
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
              + " is in no loaded scene. Add it to a scene, and load that scene.");
    }
    return scene;
  }

  private IdentityHashMap<Object, LoadedScene<?>> everything() {
    if (everything == null) {
      everything = new IdentityHashMap<>();
      for (World<?> world : worlds) {
        for (LoadedScene<?> scene : world.loaded.values()) {
          for (Object object : scene.objects()) {
            everything.put(object, scene);
          }
        }
      }
    }
    return everything;
  }
}
