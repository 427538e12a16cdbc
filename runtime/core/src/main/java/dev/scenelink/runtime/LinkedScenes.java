package dev.scenelink.runtime;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.internal.calls.AdapterCalls;
import java.io.IOException;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
  private final AdapterCalls<S> calls;

  /** Several engines may share one manager, and link to each other's objects. */
  public LinkedScenes(CrossSceneReferenceManager manager, SceneEngine<S> engine) {
    calls = manager.callsFor(requireNonNull(engine, "engine"));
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
    calls.load(scenes, instance);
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
    return new PreparedScene<>(calls.prepare(scene, records, instance));
  }

  /**
   * Loads a prepared scene as far as the budget allows. Its own link fields are set in slices.
   * Nothing else of it shows until the call that returns true, which makes all links into it. Call
   * it from a {@link FrameJob} or inside a batch, and not from a listener.
   *
   * @throws LinkException as {@link #load(List, SceneInstance)} does; the load is then abandoned
   */
  public boolean load(PreparedScene<S> prepared, FrameBudget budget) {
    return calls.load(prepared.tables, budget);
  }

  /** Gives up the load of a prepared scene. It does nothing if the scene has been loaded. */
  public void abandon(PreparedScene<S> prepared) {
    calls.abandon(prepared.tables);
  }

  /**
   * Swaps a scene that has been read in for a loaded one, as one batch. It takes the old one's
   * instance and progress. Call it while the old one still has its objects.
   *
   * @throws LinkException if the fresh scene cannot be loaded; the old one then stands
   */
  public void reload(S old, S fresh) {
    calls.reload(old, fresh);
  }

  /**
   * Clears the links to and from a scene, and lets go of it. Call it while the scene still has its
   * objects. It does nothing if the scene is not loaded.
   */
  public void unload(S scene) {
    calls.unload(scene);
  }

  /**
   * Unloads a scene as far as the budget allows. The links into it are cleared in one frame, with
   * those of its own that somebody listens to. The rest of its own follow in slices, and it counts
   * as loaded until the call that returns true.
   *
   * @return false if the job must call again in the next frame
   */
  public boolean unload(S scene, FrameBudget budget) {
    return calls.unload(scene, budget);
  }

  /** Whether this very scene is loaded. */
  public boolean isLoaded(S scene) {
    return calls.isLoaded(scene);
  }

  /** The ids of the other scenes that a scene links into. It need not be loaded. */
  public Set<String> scenesNeededBy(S scene) {
    return calls.scenesNeededBy(scene);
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
    return calls.save(scenes, writer);
  }

  /**
   * Saves the map's scenes in its order, as {@link #save(List, SceneWriter)} does, unless one would
   * replace another.
   *
   * @param files where the writer puts each scene, as values that are equal for one place, such as
   *     normalized absolute paths
   */
  public List<S> save(Map<S, ?> files, SceneWriter<S> writer) throws IOException {
    return calls.save(files, writer);
  }

  /**
   * What a holder of a loaded scene has in its link fields and their slots, by name; proxies'
   * routes are left out. During a write these are the values that are no links, which the engine
   * must save.
   */
  public Map<String, Object> valuesOf(S scene, Object holder) {
    return calls.valuesOf(scene, holder);
  }

  /**
   * A loaded scene's records as its tables have them now, for an engine that has dropped its own.
   */
  public List<LinkRecord> recordsOf(S scene) {
    return calls.recordsOf(scene);
  }

  /** Whether a loaded scene has gained or given away an ID since it was last saved. */
  public boolean needsSave(S scene) {
    return calls.needsSave(scene);
  }

  /**
   * Ends the links that these objects hold. Links to them are cleared, and wait unless they are
   * optional. Pass an object and its parts in one call.
   */
  public void destroyed(S scene, Collection<?> objects) {
    calls.destroyed(scene, objects);
  }

  /**
   * Like {@link #destroyed}, but leaves these objects' own fields as they are, since a pool may
   * have handed them out again.
   */
  public void released(S scene, Collection<?> objects) {
    calls.released(scene, objects);
  }

  /**
   * Call this after objects have moved between loaded scenes. They keep their IDs and links, and
   * references between them and the objects that stayed behind become links.
   */
  public void moved(S from, S to, Collection<?> objects) {
    calls.moved(from, to, objects);
  }

  /**
   * Call this after copies have been added to {@code to}. Each gets the links of its original,
   * waiting ones too, and no ID. A copy may be shallow: it is given its own arrays and lists of
   * links, and where a link field holds one of the originals it gets that one's copy.
   */
  public void copied(S from, S to, Map<?, ?> originalToCopy) {
    calls.copied(from, to, originalToCopy);
  }

  /**
   * Makes the links to these objects wait until they are {@link #enabled}. They keep their IDs and
   * their own links, and the engine must go on counting them as the scene's.
   */
  public void disabled(S scene, Collection<?> objects) {
    calls.setDisabled(scene, objects, true);
  }

  /** Undoes {@link #disabled}. */
  public void enabled(S scene, Collection<?> objects) {
    calls.setDisabled(scene, objects, false);
  }

  /** Call this after a target has gained or exchanged a part. Its links then choose again. */
  public void partsChanged(S scene, Object target) {
    calls.partsChanged(scene, target);
  }

  /** Whether an object of a loaded scene has an ID or a link, or is a part that a link holds. */
  public boolean isLinked(S scene, Object object) {
    return calls.isLinked(scene, object);
  }

  /**
   * Reports that an object is back which was taken for destroyed while it {@link #isLinked}.
   *
   * @param advice a sentence that names the adapter's calls for disabling and enabling
   */
  public void cameBack(S scene, Object object, String advice) {
    calls.cameBack(scene, object, advice);
  }

  /** Keeps the progress of the scenes that are loaded from now on, and applies it as they load. */
  public void keepProgress(ProgressEngine<S> engine) {
    calls.keepProgress(engine);
  }

  /**
   * Finds the holders and targets that have been destroyed or moved out of a scene, for engines
   * that do not announce it. A save does this for the scenes that it writes.
   */
  public void refresh(S scene) {
    calls.refresh(scene);
  }

  /**
   * {@linkplain #refresh(Object) Refreshes} a scene over several frames, as before it is unloaded.
   * Call it from a {@link FrameJob}, and not from a listener.
   *
   * @return false if the job must call again in the next frame
   */
  public boolean refresh(S scene, FrameBudget budget) {
    return calls.refresh(scene, budget);
  }

  /** The ID under which an object of a loaded scene is saved. It gets one now if it has none. */
  public LinkId idOf(Object object) {
    return calls.idOf(object);
  }

  /**
   * Gives an ID of the caller's choice to an object of a loaded scene.
   *
   * @throws LinkException if the object has another ID, or another object has this one
   */
  public void setId(Object object, LinkId id) {
    calls.setId(object, id);
  }

  /**
   * Derives new IDs from scene and path from now on, so that a generator writes the same bytes in
   * every run. Without this they are random.
   */
  public void useDerivedIds() {
    calls.useDerivedIds();
  }
}
