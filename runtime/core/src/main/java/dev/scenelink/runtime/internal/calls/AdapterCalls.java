package dev.scenelink.runtime.internal.calls;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.FrameBudget;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.ProgressEngine;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.SceneWriter;
import dev.scenelink.runtime.internal.link.Batch;
import dev.scenelink.runtime.internal.link.Disabling;
import dev.scenelink.runtime.internal.link.Events;
import dev.scenelink.runtime.internal.link.Parts;
import dev.scenelink.runtime.internal.link.PostedWork;
import dev.scenelink.runtime.internal.link.Registrar;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.save.Saver;
import dev.scenelink.runtime.internal.scene.Copier;
import dev.scenelink.runtime.internal.scene.EngineScenes;
import dev.scenelink.runtime.internal.scene.HolderRows;
import dev.scenelink.runtime.internal.scene.HolderValues;
import dev.scenelink.runtime.internal.scene.LoadedScene;
import dev.scenelink.runtime.internal.scene.Loader;
import dev.scenelink.runtime.internal.scene.ProgressKeeper;
import dev.scenelink.runtime.internal.scene.RecordReader;
import dev.scenelink.runtime.internal.scene.Records;
import dev.scenelink.runtime.internal.scene.Relocation;
import dev.scenelink.runtime.internal.scene.StretchedReferences;
import dev.scenelink.runtime.internal.scene.TargetIds;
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
 * Runs one adapter's calls as steps of the batch, on the tables of its scenes. {@code LinkedScenes}
 * documents them.
 */
public final class AdapterCalls<S> {
  private final EngineScenes<S> peers;
  private final Batch batch;
  private final PostedWork posted;
  private final Events events;
  private final Registrar registrar;
  private final Parts parts;
  private final Disabling disabling;
  private final RecordReader reader;
  private final Loader loader;
  private final Relocation relocation;
  private final StretchedReferences stretched;
  private final Copier copier;
  private final ProgressKeeper progress;
  private final HolderRows rows;
  private final HolderValues holderValues;
  private final TargetIds ids;
  private final Saver saver;

  AdapterCalls(
      EngineScenes<S> peers,
      Batch batch,
      PostedWork posted,
      Events events,
      Registrar registrar,
      Parts parts,
      Disabling disabling,
      RecordReader reader,
      Loader loader,
      Relocation relocation,
      StretchedReferences stretched,
      Copier copier,
      ProgressKeeper progress,
      HolderRows rows,
      HolderValues holderValues,
      TargetIds ids,
      Saver saver) {
    this.peers = peers;
    this.batch = batch;
    this.posted = posted;
    this.events = events;
    this.registrar = registrar;
    this.parts = parts;
    this.disabling = disabling;
    this.reader = reader;
    this.loader = loader;
    this.relocation = relocation;
    this.stretched = stretched;
    this.copier = copier;
    this.progress = progress;
    this.rows = rows;
    this.holderValues = holderValues;
    this.ids = ids;
    this.saver = saver;
  }

  public LoadedScene<S> prepare(
      S scene, List<LinkRecord> records, @Nullable SceneInstance instance) {
    LoadedScene<S> tables = reader.read(peers, scene, records, instance);
    if (posted.hasBudget()) {
      // The first frame that asks about one of the scene's objects would else pay for this.
      tables.targets.indexByObject();
      tables.links.indexByObject();
    }
    return tables;
  }

  public boolean load(LoadedScene<S> tables, FrameBudget budget) {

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
                  loaded[0] = budget == FrameBudget.UNLIMITED || loader.stage(tables, budget);
                  if (loaded[0]) {
                    loader.load(Collections.singletonList(tables));
                  }
                }));
    return loaded[0];
  }

  public void abandon(LoadedScene<S> tables) {
    batch.change(() -> loader.abandon(tables));
  }

  public void load(List<S> scenes, @Nullable SceneInstance instance) {
    List<S> copy = new ArrayList<>(scenes);
    List<LoadedScene<S>> tables = new ArrayList<>();
    batch.group(
        () -> {
          for (S scene : copy) {
            tables.add(read(scene, instance));
          }
          start(tables, () -> loader.load(tables));
        });
  }

  public void reload(S old, S fresh) {
    batch.group(
        () -> {
          LoadedScene<S> before = require(old);
          LoadedScene<S> after = read(fresh, before.key.instance);
          batch.change(() -> progress.keep(before));
          start(Collections.singletonList(after), () -> loader.reload(before, after));
        });
  }

  public void unload(S scene) {
    whileLoaded(scene, scene, () -> loader.unload(require(scene), true));
  }

  public boolean unload(S scene, FrameBudget budget) {
    if (budget == FrameBudget.UNLIMITED || batch.isBusy()) {
      unload(scene);
      return true;
    }
    boolean[] gone = {true};
    whileLoaded(
        scene,
        scene,
        () -> {
          gone[0] = loader.leave(require(scene), budget);
          if (gone[0]) {
            loader.unload(require(scene), true);
          }
        });
    return gone[0];
  }

  public boolean isLoaded(S scene) {
    return peers.get(scene) != null;
  }

  public Set<String> scenesNeededBy(S scene) {
    Set<String> ids = new TreeSet<>();
    LoadedScene<S> loaded = peers.get(scene);
    if (loaded != null) {
      batch.look(() -> stretched.recordAround(loaded));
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

  public List<S> save(List<S> scenes, SceneWriter<S> writer) throws IOException {
    batch.beginStep("save");
    try {
      Set<LoadedScene<S>> loaded = new LinkedHashSet<>();
      for (S scene : scenes) {
        loaded.add(require(scene));
      }
      return saver.save(loaded, writer);
    } finally {
      batch.endStep();
    }
  }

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

  public Map<String, Object> valuesOf(S scene, Object holder) {
    return batch.ask(() -> holderValues.readFields(require(scene).links, holder));
  }

  public List<LinkRecord> recordsOf(S scene) {
    return batch.ask(
        () -> {
          stretched.recordAround(require(scene));
          return Records.of(require(scene), rows);
        });
  }

  public boolean needsSave(S scene) {
    LoadedScene<S> loaded = require(scene);
    batch.look(() -> stretched.recordAround(loaded));
    return loaded.needsSave();
  }

  public void destroyed(S scene, Collection<?> objects) {
    List<?> copy = new ArrayList<>(objects);
    whileLoaded(scene, scene, () -> relocation.destroy(require(scene), copy));
  }

  public void released(S scene, Collection<?> objects) {
    List<?> copy = new ArrayList<>(objects);
    whileLoaded(scene, scene, () -> relocation.release(require(scene), copy));
  }

  public void moved(S from, S to, Collection<?> objects) {
    List<?> copy = new ArrayList<>(objects);
    if (from != to) {
      whileLoaded(from, to, () -> relocation.move(require(from), require(to), copy));
    }
  }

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
            stretched.recordThoseOf(original);
          }
          copier.copy(require(from), require(to), copies);
        });
  }

  public void partsChanged(S scene, Object target) {
    whileLoaded(
        scene,
        scene,
        () -> parts.reconsider(require(scene).targets, target, Collections.emptySet()));
  }

  public boolean isLinked(S scene, Object object) {
    batch.checkThread();
    LoadedScene<S> tables = peers.get(scene);
    return tables != null
        && (tables.targets.knows(object)
            || tables.links.rowsOf(object).length > 0
            || parts.wholeOf(tables.targets, object) != null);
  }

  public void cameBack(S scene, Object object, String advice) {
    Defect defect =
        new Defect(
            Cause.TARGET_MISSING,
            "it was taken for destroyed and has come back, without its ID and its links. "
                + advice);
    whileLoaded(scene, scene, () -> events.report(require(scene).links, object, "", defect));
  }

  public void keepProgress(ProgressEngine<S> engine) {
    peers.progressEngine = requireNonNull(engine, "engine");
  }

  public void refresh(S scene) {
    whileLoaded(scene, scene, () -> relocation.refresh(require(scene)));
  }

  public boolean refresh(S scene, FrameBudget budget) {
    checkNotBusy("refresh");
    boolean[] done = {true};
    whileLoaded(scene, scene, () -> done[0] = relocation.refresh(require(scene), budget));
    return done[0];
  }

  public LinkId idOf(Object object) {
    batch.beginStep("idOf");
    try {
      return ids.savedIdOf(object);
    } finally {
      batch.endStep();
    }
  }

  public void setId(Object object, LinkId id) {
    batch.change(() -> ids.setSavedId(object, id));
  }

  public void useDerivedIds() {
    peers.derivesIds = true;
  }

  public void setDisabled(S scene, Collection<?> objects, boolean disabled) {
    List<?> copy = new ArrayList<>(objects);
    whileLoaded(
        scene,
        scene,
        () -> {
          stretched.recordThoseTo(require(scene), copy);
          disabling.set(require(scene).targets, copy, disabled);
        });
  }

  private LoadedScene<S> read(S scene, @Nullable SceneInstance instance) {
    if (isLoaded(scene)) {
      throw new LinkException(
          "Scene \""
              + peers.engine.idOf(scene)
              + "\" is loaded already. To have it twice, read it a second time.");
    }
    return reader.read(peers, scene, peers.engine.storedRecords(scene), instance);
  }

  /**
   * Starts the loads of some scenes and runs a step of them. If that throws, they are abandoned.
   */
  private void start(List<LoadedScene<S>> scenes, Runnable step) {
    try {
      for (LoadedScene<S> scene : scenes) {
        loader.start(scene);
      }
      batch.change(step);
    } catch (Throwable e) {
      for (LoadedScene<S> scene : scenes) {
        loader.abandon(scene);
      }
      throw e;
    }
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
    if (!registrar.isClosed()) {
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
              + (registrar.isClosed()
                  ? "\" has lost its manager, which is closed."
                  : "\" is not loaded. Load it first."));
    }
    return found;
  }
}
