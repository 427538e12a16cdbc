package dev.scenelink.runtime;

import dev.scenelink.runtime.LinkProblem.Cause;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One engine's loaded scenes. */
final class World<S> {
  final Linker linker;
  final SceneEngine<S> engine;
  final IdentityHashMap<S, LoadedScene<S>> loaded = new IdentityHashMap<>();
  boolean derivesIds;

  /**
   * The new IDs of shared scenes that were unloaded unsaved. If such a scene comes back from memory
   * and not from its file, it must still be written before the links to it.
   */
  private final Map<String, Set<LinkId>> unsavedIds = new HashMap<>();

  World(Linker linker, SceneEngine<S> engine) {
    this.linker = linker;
    this.engine = engine;
  }

  LoadedScene<S> require(S scene) {
    LoadedScene<S> found = loaded.get(scene);
    if (found == null) {
      throw new LinkException(
          "Scene \""
              + engine.idOf(scene)
              + (linker.closed
                  ? "\" has lost its manager, which is closed."
                  : "\" is not loaded. Load it first."));
    }
    return found;
  }

  void load(List<S> scenes, @Nullable SceneInstance instance) {
    List<LoadedScene<S>> read = new ArrayList<>();
    List<TargetTable> locators = new ArrayList<>();
    List<LinkTable> resolvers = new ArrayList<>();
    for (S scene : scenes) {
      LoadedScene<S> next = new LoadedScene<>(this, scene, keyFor(scene, instance));
      Records.read(next);
      read.add(next);
      locators.add(next.targets);
      resolvers.add(next.links);
    }
    linker.register(locators, resolvers);
    if (loaded.isEmpty() && !read.isEmpty()) {
      linker.worlds.add(this);
    }
    for (LoadedScene<S> scene : read) {
      loaded.put(scene.scene, scene);
      Set<LinkId> unsaved = instance == null ? unsavedIds.remove(scene.key.id) : null;
      for (int row = 0; unsaved != null && row < scene.targets.size(); row++) {
        if (unsaved.contains(scene.targets.id(row))) {
          scene.unsavedIds.add(scene.targets.id(row));
        }
      }
    }
  }

  private SceneKey keyFor(S scene, @Nullable SceneInstance instance) {
    SceneKey key = new SceneKey(engine.idOf(scene), instance);
    if (loaded.containsKey(scene)) {
      throw new LinkException(
          "Scene \"" + key.id + "\" is loaded already. To have it twice, read it a second time.");
    }
    if (instance != null && !instance.contains(key.id)) {
      throw new LinkException(
          "Scene \"" + key.id + "\" is no part of " + instance + ". List it in the SceneInstance.");
    }
    return key;
  }

  void unload(S scene) {
    LoadedScene<S> gone = loaded.remove(scene);
    if (gone == null) {
      return;
    }
    if (loaded.isEmpty()) {
      linker.worlds.remove(this);
    }
    linker.unregister(gone.links);
    linker.unregister(gone.targets);
    if (linker.batch.events.hasHolderListeners()) {
      for (Object object : gone.objects()) {
        linker.batch.events.forget(object);
      }
    }
    if (gone.key.instance == null && !gone.unsavedIds.isEmpty()) {
      unsavedIds.put(gone.key.id, gone.unsavedIds);
    }
    Records.keepForReload(gone);
  }

  /** Reports the links into scenes that gave their targets IDs, and were unloaded unsaved. */
  void reportLinksToLostIds(LinkTable table) {
    for (int row = 0; !unsavedIds.isEmpty() && row < table.size(); row++) {
      SceneKey scene = table.hasObject(row) ? table.need(row).scene : null;
      Set<LinkId> lost = scene == null || scene.instance != null ? null : unsavedIds.get(scene.id);
      if (lost != null && lost.contains(table.id(row))) {
        String detail =
            "scene "
                + scene
                + " was unloaded before its file got the target's ID. Load it, link the field"
                + " again and save both scenes, or call unlink.";
        linker.batch.events.report(
            new LinkProblem(table, row, new Defect(Cause.TARGET_MISSING, detail)));
      }
    }
  }

  void unloadAll() {
    for (S scene : new ArrayList<>(loaded.keySet())) {
      unload(scene);
    }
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
