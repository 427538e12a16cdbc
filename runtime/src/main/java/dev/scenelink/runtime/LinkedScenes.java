package dev.scenelink.runtime;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.internal.link.Batch;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.scene.EngineScenes;
import dev.scenelink.runtime.internal.scene.LoadedScene;
import dev.scenelink.runtime.internal.scene.Records;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Links the scenes of one engine. An adapter calls it as scenes are loaded, unloaded and saved, and
 * as objects come and go. It belongs to its manager's thread.
 *
 * <p>Calls that return nothing are queued when a listener or setter makes them. To keep the
 * engine's own changes in step with them, wrap both in {@link CrossSceneReferenceManager#batch}.
 *
 * @param <S> the engine's scene
 */
public final class LinkedScenes<S> {
  private final CrossSceneReferenceManager manager;
  private final Batch batch;
  private final EngineScenes<S> peers;

  /** Several engines may share one manager, and link to each other's objects. */
  public LinkedScenes(CrossSceneReferenceManager manager, SceneEngine<S> engine) {
    this.manager = manager;
    this.batch = manager.batch;
    this.peers = new EngineScenes<>(requireNonNull(engine, "engine"));
  }

  /** Loads one shared scene. */
  public void load(S scene) {
    load(Collections.singletonList(scene), null);
  }

  /**
   * Registers the stored records of scenes, as one batch.
   *
   * @param instance the instance that the scenes belong to, or null for shared scenes
   * @throws LinkException if a scene is loaded already or two objects have one ID; none is loaded
   */
  public void load(List<S> scenes, @Nullable SceneInstance instance) {
    List<S> copy = new ArrayList<>(scenes);
    List<LoadedScene<S>> tables = new ArrayList<>();
    batch.group(
        () -> {
          for (S scene : copy) {
            tables.add(read(scene, instance));
          }
          start(tables, () -> manager.loader.load(tables));
        });
  }

  /**
   * Does the part of loading that needs no manager, so that the thread which parses a scene can do
   * it. Any thread may call. It asks the engine only for the scene's id.
   *
   * @param records in place of {@link SceneEngine#storedRecords}
   * @param instance the instance that the scene belongs to, or null for a shared scene
   */
  public PreparedScene<S> prepare(
      S scene, List<LinkRecord> records, @Nullable SceneInstance instance) {
    LoadedScene<S> tables = manager.reader.read(peers, scene, records, instance);
    if (manager.posted.hasBudget()) {
      // The first frame that asks about one of the scene's objects would else pay for this.
      tables.targets.indexByObject();
      tables.links.indexByObject();
    }
    return new PreparedScene<>(tables);
  }

  /**
   * Loads a prepared scene as far as the budget allows. Nothing of it shows until the call that
   * returns true, which makes all its links. Call it from a {@link FrameJob} or inside a batch, and
   * not from a listener.
   *
   * @throws LinkException as {@link #load(List, SceneInstance)} does; the load is then abandoned
   */
  public boolean load(PreparedScene<S> prepared, FrameBudget budget) {
    LoadedScene<S> tables = prepared.tables;
    if (tables.peers != peers) {
      throw new LinkException(
          "Scene " + tables.key + " was prepared by another LinkedScenes. Load it with that one.");
    }
    checkNotBusy("load");
    boolean[] loaded = {false};
    batch.group(
        () ->
            start(
                Collections.singletonList(tables),
                () -> {
                  loaded[0] =
                      budget == FrameBudget.UNLIMITED || manager.loader.stage(tables, budget);
                  if (loaded[0]) {
                    manager.loader.load(Collections.singletonList(tables));
                  }
                }));
    return loaded[0];
  }

  /** Gives up the load of a prepared scene. It does nothing if the scene has been loaded. */
  public void abandon(PreparedScene<S> prepared) {
    batch.change(() -> manager.loader.abandon(prepared.tables));
  }

  /**
   * Swaps a scene that has been read in for a loaded one, as one batch. It takes the old one's
   * instance and progress. Call it while the old one still has its objects.
   *
   * @throws LinkException if the fresh scene cannot be loaded; the old one then stands
   */
  public void reload(S old, S fresh) {
    batch.group(
        () -> {
          LoadedScene<S> before = require(old);
          LoadedScene<S> after = read(fresh, before.key.instance);
          batch.change(() -> manager.progress.keep(before));
          start(Collections.singletonList(after), () -> manager.loader.reload(before, after));
        });
  }

  /**
   * Clears the links to and from a scene, and lets go of it. Call it while the scene still has its
   * objects. It does nothing if the scene is not loaded.
   */
  public void unload(S scene) {
    whileLoaded(scene, scene, () -> manager.loader.unload(require(scene), true));
  }

  /**
   * Unloads a scene as {@link #unload(Object)} does, if this frame has room to clear all its links.
   *
   * @return false if nothing was done, so that the job must ask again in the next frame
   */
  public boolean unload(S scene, FrameBudget budget) {
    batch.checkThread();
    LoadedScene<S> tables = peers.get(scene);
    if (tables != null && !manager.loader.hasRoomToUnload(tables, budget)) {
      return false;
    }
    unload(scene);
    return true;
  }

  /** Whether this very scene is loaded. */
  public boolean isLoaded(S scene) {
    return peers.get(scene) != null;
  }

  /** The ids of the other scenes that a scene links into. It need not be loaded. */
  public Set<String> scenesNeededBy(S scene) {
    Set<String> ids = new TreeSet<>();
    LoadedScene<S> loaded = peers.get(scene);
    if (loaded != null) {
      batch.look(() -> manager.stretched.recordAround(loaded));
      SceneDirectory.addNeeded(loaded.links, ids);
      return ids;
    }
    for (LinkRecord record : peers.engine.storedRecords(scene)) {
      for (SavedLink link : record.links()) {
        ids.add(link.scene());
      }
    }
    ids.remove(peers.engine.idOf(scene));
    return ids;
  }

  /**
   * Records the links of loaded scenes and has them written. New IDs are written before the links
   * to them, so scenes with new links both ways are not all written just once. The live fields are
   * as before afterwards, even if this throws.
   *
   * @return the other scenes that must be saved too, as their files lack IDs that these link to, or
   *     objects that have moved there from these
   * @throws LinkException if a link would be lost, or an object of another scene copied
   */
  public List<S> save(List<S> scenes, SceneWriter<S> writer) throws IOException {
    batch.beginStep("save");
    try {
      Set<LoadedScene<S>> loaded = new LinkedHashSet<>();
      for (S scene : scenes) {
        loaded.add(require(scene));
      }
      return manager.saver.save(loaded, writer);
    } finally {
      batch.endStep();
    }
  }

  /**
   * Saves the map's scenes in its order, as {@link #save(List, SceneWriter)} does, unless one would
   * replace another.
   *
   * @param files where the writer puts each scene, as values that are equal for one place, such as
   *     normalized absolute paths
   */
  public List<S> save(Map<S, ?> files, SceneWriter<S> writer) throws IOException {
    Map<Object, S> claimed = new HashMap<>();
    for (Map.Entry<S, ?> file : files.entrySet()) {
      S other = claimed.put(file.getValue(), file.getKey());
      if (other != null) {
        throw new LinkException(
            "Nothing was saved. The scenes \""
                + peers.engine.idOf(other)
                + "\" and \""
                + peers.engine.idOf(file.getKey())
                + "\" both go to "
                + file.getValue()
                + ". Give each a file of its own.");
      }
    }
    return save(new ArrayList<>(files.keySet()), writer);
  }

  /**
   * What a holder of a loaded scene has in its link fields and their slots, by name; proxies'
   * routes are left out. During a write these are the values that are no links, which the engine
   * must save.
   */
  public Map<String, Object> valuesOf(S scene, Object holder) {
    return batch.ask(() -> manager.holderValues.readFields(require(scene), holder));
  }

  /**
   * A loaded scene's records as its tables have them now, for an engine that has dropped its own.
   */
  public List<LinkRecord> recordsOf(S scene) {
    return batch.ask(
        () -> {
          manager.stretched.recordAround(require(scene));
          return Records.of(require(scene), manager.rows);
        });
  }

  /** Whether a loaded scene has gained or given away an ID since it was last saved. */
  public boolean needsSave(S scene) {
    LoadedScene<S> loaded = require(scene);
    batch.look(() -> manager.stretched.recordAround(loaded));
    return loaded.needsSave();
  }

  /**
   * Ends the links that these objects hold. Links to them are cleared, and wait unless they are
   * optional. Pass an object and its parts in one call.
   */
  public void destroyed(S scene, Collection<?> objects) {
    List<?> copy = new ArrayList<>(objects);
    whileLoaded(scene, scene, () -> manager.relocation.destroy(require(scene), copy));
  }

  /**
   * Like {@link #destroyed}, but leaves these objects' own fields as they are, since a pool may
   * have handed them out again.
   */
  public void released(S scene, Collection<?> objects) {
    List<?> copy = new ArrayList<>(objects);
    whileLoaded(scene, scene, () -> manager.relocation.release(require(scene), copy));
  }

  /**
   * Call this after objects have moved between loaded scenes. They keep their IDs and links, and
   * references between them and the objects that stayed behind become links.
   */
  public void moved(S from, S to, Collection<?> objects) {
    List<?> copy = new ArrayList<>(objects);
    if (from != to) {
      whileLoaded(from, to, () -> manager.relocation.move(require(from), require(to), copy));
    }
  }

  /**
   * Call this after copies have been added to {@code to}. Each gets the links of its original,
   * waiting ones too, and no ID. A copy may be shallow: it is given its own arrays and lists of
   * links, and where a link field holds one of the originals it gets that one's copy.
   */
  public void copied(S from, S to, Map<?, ?> originalToCopy) {
    IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();
    for (Map.Entry<?, ?> pair : originalToCopy.entrySet()) {
      copies.put(pair.getKey(), pair.getValue());
    }
    whileLoaded(
        from,
        to,
        () -> {
          for (Object original : copies.keySet()) {
            manager.stretched.recordThoseOf(original);
          }
          manager.copier.copy(require(from), require(to), copies);
        });
  }

  /**
   * Makes the links to these objects wait until they are {@link #enabled}. They keep their IDs and
   * their own links, and the engine must go on counting them as the scene's.
   */
  public void disabled(S scene, Collection<?> objects) {
    setDisabled(scene, objects, true);
  }

  /** Undoes {@link #disabled}. */
  public void enabled(S scene, Collection<?> objects) {
    setDisabled(scene, objects, false);
  }

  /** Call this after a target has gained or exchanged a part. Its links then choose again. */
  public void partsChanged(S scene, Object target) {
    whileLoaded(
        scene,
        scene,
        () -> manager.parts.reconsider(require(scene).targets, target, Collections.emptySet()));
  }

  /** Whether an object of a loaded scene has an ID or a link, or is a part that a link holds. */
  public boolean isLinked(S scene, Object object) {
    batch.checkThread();
    LoadedScene<S> tables = peers.get(scene);
    return tables != null
        && (tables.targets.knows(object)
            || tables.links.rowsOf(object).length > 0
            || manager.parts.wholeOf(tables.targets, object) != null);
  }

  /**
   * Reports that an object is back which was taken for destroyed while it {@link #isLinked}.
   *
   * @param advice a sentence that names the adapter's calls for disabling and enabling
   */
  public void cameBack(S scene, Object object, String advice) {
    Defect defect =
        new Defect(
            Cause.TARGET_MISSING,
            "it was taken for destroyed and has come back, without its ID and its links. "
                + advice);
    whileLoaded(
        scene, scene, () -> manager.events.report(require(scene).links, object, "", defect));
  }

  /** Keeps the progress of the scenes that are loaded from now on, and applies it as they load. */
  public void keepProgress(ProgressEngine<S> engine) {
    peers.progressEngine = requireNonNull(engine, "engine");
  }

  /**
   * Finds the holders and targets that have been destroyed or moved out of a scene, for engines
   * that do not announce it. A save does this for the scenes that it writes.
   */
  public void refresh(S scene) {
    whileLoaded(scene, scene, () -> manager.relocation.refresh(require(scene)));
  }

  /**
   * {@linkplain #refresh(Object) Refreshes} a scene over several frames, as before it is unloaded.
   * Call it from a {@link FrameJob}, and not from a listener.
   *
   * @return false if the job must call again in the next frame
   */
  public boolean refresh(S scene, FrameBudget budget) {
    checkNotBusy("refresh");
    boolean[] done = {true};
    whileLoaded(scene, scene, () -> done[0] = manager.relocation.refresh(require(scene), budget));
    return done[0];
  }

  /** The ID under which an object of a loaded scene is saved. It gets one now if it has none. */
  public LinkId idOf(Object object) {
    batch.beginStep("idOf");
    try {
      return manager.ids.savedIdOf(object);
    } finally {
      batch.endStep();
    }
  }

  /**
   * Gives an ID of the caller's choice to an object of a loaded scene.
   *
   * @throws LinkException if the object has another ID, or another object has this one
   */
  public void setId(Object object, LinkId id) {
    batch.change(() -> manager.ids.setSavedId(object, id));
  }

  /**
   * Derives new IDs from scene and path from now on, so that a generator writes the same bytes in
   * every run. Without this they are random.
   */
  public void useDerivedIds() {
    peers.derivesIds = true;
  }

  private LoadedScene<S> read(S scene, @Nullable SceneInstance instance) {
    if (isLoaded(scene)) {
      throw new LinkException(
          "Scene \""
              + peers.engine.idOf(scene)
              + "\" is loaded already. To have it twice, read it a second time.");
    }
    return manager.reader.read(peers, scene, peers.engine.storedRecords(scene), instance);
  }

  /**
   * Starts the loads of some scenes and runs a step of them. If that throws, they are abandoned.
   */
  private void start(List<LoadedScene<S>> scenes, Runnable step) {
    try {
      for (LoadedScene<S> scene : scenes) {
        manager.loader.start(scene);
      }
      batch.change(step);
    } catch (Throwable e) {
      for (LoadedScene<S> scene : scenes) {
        manager.loader.abandon(scene);
      }
      throw e;
    }
  }

  private void setDisabled(S scene, Collection<?> objects, boolean disabled) {
    List<?> copy = new ArrayList<>(objects);
    whileLoaded(
        scene,
        scene,
        () -> {
          manager.stretched.recordThoseTo(require(scene), copy);
          manager.disabling.set(require(scene).targets, copy, disabled);
        });
  }

  private void checkNotBusy(String call) {
    batch.checkThread();
    if (batch.isBusy()) {
      throw new LinkException(
          call + " was called from a listener or an accessor. Wrap it in the manager's batch.");
    }
  }

  /** Engines also announce changes while a scene or the game is being torn down. */
  private void whileLoaded(S from, S to, Runnable change) {
    if (!manager.registrar.isClosed()) {
      batch.change(
          () -> {
            if (isLoaded(from) || isLoaded(to)) {
              change.run();
            }
          });
    }
  }

  private LoadedScene<S> require(S scene) {
    LoadedScene<S> found = peers.get(scene);
    if (found == null) {
      throw new LinkException(
          "Scene \""
              + peers.engine.idOf(scene)
              + (manager.registrar.isClosed()
                  ? "\" has lost its manager, which is closed."
                  : "\" is not loaded. Load it first."));
    }
    return found;
  }
}
