package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SceneEngine;
import dev.scenelink.runtime.internal.link.Batch;
import dev.scenelink.runtime.internal.progress.SceneProgress;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneKey;
import dev.scenelink.runtime.internal.table.Table;
import dev.scenelink.runtime.internal.table.TableOwner;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An engine's scene with its locator and resolver, from when these are built until it unloads. */
public final class LoadedScene<S> implements TableOwner {
  public final EngineScenes<S> peers;
  public final S scene;
  public final SceneKey key;
  public final TargetTable targets;
  public final LinkTable links;

  /** Whether the scene's file has an ID that has since moved to another scene. */
  public boolean lostId;

  /** The scenes that objects have moved to since this one was saved. */
  public final Set<SceneKey> gaveObjectsTo = new LinkedHashSet<>(0);

  /** Whether objects have moved here since this scene was saved. */
  public boolean hasUnsavedObjects;

  /** Whether the engine has let go of the records. */
  boolean recordsDropped;

  /** What play has done to the scene's objects, or null if that is not kept. */
  @Nullable SceneProgress progress;

  /** Whether a load of these tables has begun, and whether it has ended in any way. */
  boolean started;

  boolean finished;

  /** How far a refresh that is spread over frames has got. */
  int rowsChecked;

  /** The objects of a leaving scene, and how many of them are yet to be read for assignments. */
  @Nullable List<?> leftovers;

  int leftoversUnread = -1;

  /** A fault in the records. It is put into words on the manager's thread, when they are loaded. */
  Batch.@Nullable Question<LinkException> refusal;

  /** Keeps deriving IDs for many objects with one path linear. */
  final Map<String, Integer> lastSalts = new HashMap<>(0);

  LoadedScene(EngineScenes<S> peers, S scene, SceneKey key) {
    this.peers = peers;
    this.scene = scene;
    this.key = key;
    this.targets = new TargetTable(key, this);
    this.links = new LinkTable(key, this);
  }

  /** The engine's scene that has a table, or null if the table was made by hand. */
  public static @Nullable LoadedScene<?> of(@Nullable Table table) {
    return table == null ? null : (LoadedScene<?>) table.owner;
  }

  @Override
  public SceneEngine<S> engine() {
    return peers.engine;
  }

  public List<?> objects() {
    return engine().objectsOf(scene);
  }

  @Override
  public @Nullable LinkId liveIdOf(Object object) {
    int row = targets.rowOf(object);
    return row < 0 ? null : targets.id(row);
  }

  /** The live form of the ID that the engine would have an object get, or null. */
  @Nullable LinkId lastingIdOf(Object object) {
    LinkId id = engine().lastingIdOf(scene, object);
    return id == null ? null : key.translate(id);
  }

  @Override
  public @Nullable String whyNoLinks(Object holder) {
    return engine().whyNoLinks(scene, holder);
  }

  @Override
  public String pathOf(Object object) {
    try {
      return engine().pathOf(scene, object);
    } catch (RuntimeException gone) {
      return "an object"; // An engine need not be able to place what it has destroyed.
    }
  }

  /** Whether a reference from this scene into {@code home} is a link, and not the engine's job. */
  boolean linksInto(@Nullable LoadedScene<?> home) {
    return home != this || engine().linksWithinScenes();
  }

  /** Whether a target will have its ID again when the scene is next read. */
  boolean keepsId(int row) {
    return !targets.unsaved.get(row) || (progress != null && progress.keepsId(targets.id(row)));
  }

  public boolean needsSave() {
    return lostId || !targets.unsaved.isEmpty();
  }

  /** Notes that the scene's file has been written. */
  public void markSaved() {
    lostId = false;
    gaveObjectsTo.clear();
    hasUnsavedObjects = false;
    targets.unsaved.clear();
    targets.promised.clear();
    targets.modified = false;
    links.markSaved();
    progress = progress == null ? null : new SceneProgress();
  }

  /** Offers the engine to let go of the records, which the tables have too. */
  public void dropRecords() {
    recordsDropped = engine().dropRecords(scene);
  }

  /** Gives the engine the records and the notes that the scene's file is to have. */
  public void store(List<LinkRecord> records) {
    engine().storeRecords(scene, records);
    engine().storeNotes(scene, targets.notes.toStore());
  }
}
