package dev.scenelink.runtime.adapter;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.HolderField;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.generated.LinkEntry;
import dev.scenelink.runtime.internal.life.Core;
import dev.scenelink.runtime.internal.life.ReadScene;
import dev.scenelink.runtime.internal.link.Batch;
import dev.scenelink.runtime.internal.model.Host;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.place.HolderClass;
import dev.scenelink.runtime.internal.save.Saver;
import dev.scenelink.runtime.internal.scene.Copier;
import dev.scenelink.runtime.internal.scene.World;
import dev.scenelink.runtime.internal.table.SceneKey;
import java.io.IOException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** One engine's way into its manager. */
final class Adapter implements LinkedScenes {
  private final CrossSceneReferenceManager manager;
  private final Core core;
  private final World world;
  private final Batch batch;
  private final Host host;

  Adapter(CrossSceneReferenceManager manager, SceneEngine engine) {
    this.manager = requireNonNull(manager, "manager");
    this.core = Core.of(manager);
    this.world = core.world;
    this.batch = core.linking.batch;
    this.host = world.newHost(requireNonNull(engine, "engine"), true);
  }

  @Override
  public CrossSceneReferenceManager manager() {
    return manager;
  }

  @Override
  public LiveScene newScene(String id, @Nullable SceneInstance instance) {
    if (instance != null && !instance.contains(id)) {
      throw new LinkException(
          "Scene \"" + id + "\" is no part of " + instance + ". List it in the SceneInstance.");
    }
    return new LoadedScene(host, new SceneKey(id, instance), false);
  }

  @Override
  public void load(List<LiveScene> scenes) {
    core.life.load(own(scenes));
  }

  @Override
  public Loading start(Callable<LiveScene> read, Executor executor, Loading.Outcome outcome) {
    return core.life.start(host, read, executor, outcome);
  }

  @Override
  public void reload(LiveScene old, LiveScene fresh) {
    core.life.reload(own(old), own(fresh), false);
  }

  @Override
  public void unload(List<LiveScene> scenes) {
    core.life.unload(own(scenes), true);
  }

  @Override
  public void startUnloading(LiveScene scene, Loading.Outcome outcome) {
    core.life.startUnloading(own(scene), outcome);
  }

  @Override
  public void unloadAll() {
    core.life.unloadAll(host);
  }

  @Override
  public List<LiveScene> loaded() {
    List<LiveScene> loaded = new ArrayList<>();
    for (LoadedScene scene : world.scenes.all()) {
      if (scene.host == host && scene.isLoaded()) {
        loaded.add(scene);
      }
    }
    return loaded;
  }

  @Override
  public @Nullable Member memberOf(Object object) {
    Node node = world.scenes.members.get(object);
    return node != null && node.scene.host == host ? node : null;
  }

  @Override
  public @Nullable Member find(Object objectOrHandle) {
    batch.checkThread();
    Object object =
        objectOrHandle instanceof Integer
            ? host.handles.objectOf((Integer) objectOrHandle)
            : objectOrHandle;
    if (object != null && !batch.isInStep()) {
      batch.now("find", () -> world.scenes.catchUp(object));
    }
    return object == null ? null : memberOf(object);
  }

  @Override
  public Member require(Object object) {
    Member member = find(object);
    return world.scenes.require(member != null ? member.object() : object);
  }

  @Override
  public void catchUp(LiveScene scene) {
    if (!batch.isInStep()) {
      batch.now("catchUp", () -> host.engine.catchUp(own(scene), FrameBudget.UNLIMITED));
    }
  }

  @Override
  public void addFinder(SceneFinder finder) {
    host.addFinder(requireNonNull(finder, "finder"));
  }

  @Override
  public SceneSource sourceOf(Callable<LiveScene> read, Taker taker) throws Exception {
    return ReadScene.of(world, read, taker::take);
  }

  @Override
  public List<LiveScene> save(List<LiveScene> scenes, SceneOutput output) throws IOException {
    Set<LoadedScene> saved = new LinkedHashSet<>(own(scenes));
    for (LoadedScene scene : saved) {
      if (!scene.isLoaded()) {
        throw new LinkException(
            "Scene \""
                + scene.id()
                + (core.linking.registrar.isClosed()
                    ? "\" has lost its manager, which is closed."
                    : "\" is not loaded. Load it first."));
      }
      core.forgetFile(scene.id());
    }
    batch.now("save", core.life::catchUp);
    return new ArrayList<LiveScene>(new Saver(world, output).save(saved));
  }

  @Override
  public Map<String, Object> valuesOf(Object holder) {
    return batch.ask(
        () -> world.values.references(world.scenes.require(holder).scene.links, holder));
  }

  @Override
  public void copied(Map<?, ?> originalToCopy) {
    IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();
    for (Map.Entry<?, ?> pair : originalToCopy.entrySet()) {
      copies.put(pair.getKey(), pair.getValue());
    }
    batch.change(() -> new Copier(world).copy(copies));
  }

  @Override
  public LinkId idOf(Object object) {
    core.catchUp(object);
    batch.beginStep("idOf");
    try {
      return world.ids.savedIdOf(object);
    } finally {
      batch.endStep();
    }
  }

  @Override
  public void setId(Object object, LinkId id) {
    core.catchUp(object);
    batch.change(() -> world.ids.setSavedId(world.scenes.require(object), id));
  }

  @Override
  public void useDerivedIds() {
    host.derivesIds = true;
  }

  @Override
  public void warn(String message) {
    batch.group(() -> core.linking.events.warn(message));
  }

  @Override
  public List<LinkEntry> entries() {
    return core.linking.binder.entries();
  }

  @Override
  public List<HolderField> linkFieldsOf(Class<?> type) {
    return core.linkFieldsOf(type);
  }

  @Override
  public boolean matters(Class<?> type) {
    HolderClass known = core.linking.binder.holderClass(type);
    return known.holdsLinks() || known.mayBeTarget || known.saved != null;
  }

  @Override
  public Play play() {
    return core.playing;
  }

  private LoadedScene own(LiveScene scene) {
    if (((LoadedScene) scene).host != host) {
      throw new LinkException(
          "Scene \"" + scene.id() + "\" belongs to another engine. Use that one.");
    }
    return (LoadedScene) scene;
  }

  private List<LoadedScene> own(List<LiveScene> scenes) {
    List<LoadedScene> all = new ArrayList<>();
    for (LiveScene scene : scenes) {
      all.add(own(scene));
    }
    return all;
  }
}
