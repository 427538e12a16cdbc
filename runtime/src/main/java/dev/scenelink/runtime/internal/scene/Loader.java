package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.internal.link.Events;
import dev.scenelink.runtime.internal.link.Registrar;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Loads and unloads the scenes of engines. */
public final class Loader {
  private final Registrar registrar;
  private final Records records;
  private final SceneSearch search;
  private final Events events;

  public Loader(Registrar registrar, Records records, SceneSearch search, Events events) {
    this.registrar = registrar;
    this.records = records;
    this.search = search;
    this.events = events;
  }

  public <S> void load(EngineScenes<S> peers, List<S> scenes, @Nullable SceneInstance instance) {
    List<LoadedScene<S>> read = new ArrayList<>();
    List<TargetTable> locators = new ArrayList<>();
    List<LinkTable> resolvers = new ArrayList<>();
    for (S scene : scenes) {
      LoadedScene<S> next = new LoadedScene<>(peers, scene, keyFor(peers, scene, instance));
      records.read(next);
      read.add(next);
      locators.add(next.targets);
      resolvers.add(next.links);
    }
    registrar.register(locators, resolvers);
    for (LoadedScene<S> scene : read) {
      search.add(scene);
      Set<LinkId> unsaved = instance == null ? peers.unsavedIds.remove(scene.key.id) : null;
      for (int row = 0; unsaved != null && row < scene.targets.size(); row++) {
        if (unsaved.contains(scene.targets.id(row))) {
          scene.unsavedIds.add(scene.targets.id(row));
        }
      }
    }
  }

  public <S> void unload(LoadedScene<S> scene) {
    search.remove(scene);
    registrar.unregister(scene.links);
    registrar.unregister(scene.targets);
    if (events.hasHolderListeners()) {
      for (Object object : scene.objects()) {
        events.forget(object);
      }
    }
    if (scene.key.instance == null && !scene.unsavedIds.isEmpty()) {
      scene.peers.unsavedIds.put(scene.key.id, scene.unsavedIds);
    }
    Records.keepForReload(scene);
  }

  /** Unloads every scene, and unregisters the tables that were made by hand. */
  public void unloadAll() {
    for (EngineScenes<?> peers : search.engines()) {
      for (LoadedScene<?> scene : new ArrayList<>(peers.loaded.values())) {
        unload(scene);
      }
    }
    registrar.unregisterAll();
  }

  private static <S> SceneKey keyFor(
      EngineScenes<S> peers, S scene, @Nullable SceneInstance instance) {
    SceneKey key = new SceneKey(peers.engine.idOf(scene), instance);
    if (peers.loaded.containsKey(scene)) {
      throw new LinkException(
          "Scene \"" + key.id + "\" is loaded already. To have it twice, read it a second time.");
    }
    if (instance != null && !instance.contains(key.id)) {
      throw new LinkException(
          "Scene \"" + key.id + "\" is no part of " + instance + ". List it in the SceneInstance.");
    }
    return key;
  }
}
