package dev.scenelink.scenes;

import dev.scenelink.io.BackgroundLoader;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.FrameBudget;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkedScenes;
import dev.scenelink.runtime.PreparedScene;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.internal.parts.PartIndex;
import dev.scenelink.scenes.internal.files.FileClaims;
import dev.scenelink.scenes.internal.graph.Trees;
import dev.scenelink.scenes.internal.values.ComponentCodecs;
import dev.scenelink.scenes.internal.values.Copier;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The scenes that are loaded in one {@code Scenes}. Load and unload them inside a batch. */
final class LoadedScenes implements SceneHost {
  final LinkedScenes<Scene> links;
  final FileClaims files = new FileClaims();

  private final Set<Scene> loaded = new LinkedHashSet<>();
  private final PartIndex<GameObject> index = new PartIndex<>();
  private final CrossSceneReferenceManager manager;
  private final ComponentCodecs codecs;
  private final BuiltInEngine engine;
  private boolean keepsProgress;

  LoadedScenes(CrossSceneReferenceManager manager, ComponentCodecs codecs) {
    this.manager = manager;
    this.codecs = codecs;
    this.engine = new BuiltInEngine(codecs, index);
    this.links = new LinkedScenes<>(manager, engine);
  }

  List<Scene> all() {
    return List.copyOf(loaded);
  }

  void keepProgress(SceneSource source) {
    keepsProgress = true;
    links.keepProgress(new BuiltInProgress(source));
  }

  void load(List<Scene> group, @Nullable SceneInstance instance) {
    admit(group, () -> links.load(group, instance));
  }

  void reload(Scene old, Scene fresh) {
    admit(List.of(fresh), () -> links.reload(old, fresh));
    unload(old, FrameBudget.UNLIMITED);
  }

  /** Any thread may call this, with a scene that nothing else has seen. */
  BackgroundLoader.Steps<Scene> prepare(Scene scene, @Nullable SceneInstance instance) {
    PreparedScene<Scene> prepared = links.prepare(scene, scene.storedRecords(), instance);
    return new BackgroundLoader.Steps<>() {
      @Override
      public @Nullable Scene advance(FrameBudget budget) {
        if (!scene.owners.join(index, budget) || !links.load(prepared, budget)) {
          return null;
        }
        list(scene);
        return scene;
      }

      @Override
      public boolean abandon(FrameBudget budget) {
        if (scene.host == null) {
          links.abandon(prepared);
          return scene.owners.leave(budget);
        }
        return unload(scene, budget);
      }
    };
  }

  /** Does as much as fits, and returns whether the scene is gone. */
  boolean unload(Scene scene, FrameBudget budget) {
    if (!links.unload(scene, budget)) {
      return false;
    }
    loaded.remove(scene);
    files.release(scene);
    if (scene.host != this) {
      return true;
    }
    if (!scene.owners.leave(budget)) {
      return false;
    }
    scene.host = null;
    return true;
  }

  /** The runtime asks where parts are while it links them, so they are indexed first. */
  private void admit(List<Scene> group, Runnable link) {
    for (Scene scene : group) {
      if (scene.isLoaded() && scene.host != this) {
        throw new LinkException("The " + scene + " is loaded elsewhere. Unload it first.");
      }
    }
    try {
      group.forEach(scene -> scene.owners.join(index, FrameBudget.UNLIMITED));
      link.run();
    } finally {
      for (Scene scene : group) {
        if (links.isLoaded(scene)) {
          list(scene);
        } else {
          scene.owners.leave(FrameBudget.UNLIMITED);
        }
      }
    }
  }

  private void list(Scene scene) {
    scene.host = this;
    loaded.add(scene);
    files.claim(scene);
  }

  @Override
  public LinkedScenes<Scene> links() {
    return links;
  }

  @Override
  public @Nullable GameObject ownerOf(Object part) {
    return engine.ownerOf(part);
  }

  @Override
  public void checkThread() {
    // The manager refuses even an empty batch on another thread.
    manager.batch(() -> {});
  }

  @Override
  public void takeOut(Scene scene, List<Object> parts, Runnable change) {
    if (!keepsProgress) {
      change.run();
      return;
    }
    engine.rememberLastingIds(scene, parts);
    try {
      change.run();
    } finally {
      // If a listener made the change, the runtime hears of it later, and this waits for that.
      manager.batch(() -> engine.forgetLastingIds(parts));
    }
  }

  @Override
  public GameObject copy(GameObject root, Scene to, @Nullable GameObject parent) {
    Copier.Copy copy = Copier.copy(root, to.id(), codecs);
    Trees.walk(List.of(copy.root())).forEach(to::adopt);
    Hierarchy.attach(copy.root(), parent);
    links.copied(root.scene, to, copy.ofOriginals());
    return copy.root();
  }
}
