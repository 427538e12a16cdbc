package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.FrameBudget;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.SceneInstance;
import dev.scenelink.runtime.internal.link.Absences;
import dev.scenelink.runtime.internal.link.Events;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.link.Registrar;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.table.IdIndex;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Loads and unloads the scenes of engines. */
public final class Loader {
  private final IdIndex index;
  private final SceneDirectory directory;
  private final Registrar registrar;
  private final Absences absences;
  private final Relocation relocation;
  private final Recorder recorder;
  private final StretchedReferences stretched;
  private final ProgressKeeper progress;
  private final SceneSearch search;
  private final HolderRows rows;
  private final Events events;
  private final Messages messages;

  public Loader(
      IdIndex index,
      SceneDirectory directory,
      Registrar registrar,
      Absences absences,
      Relocation relocation,
      Recorder recorder,
      StretchedReferences stretched,
      ProgressKeeper progress,
      SceneSearch search,
      HolderRows rows,
      Events events,
      Messages messages) {
    this.index = index;
    this.directory = directory;
    this.registrar = registrar;
    this.absences = absences;
    this.relocation = relocation;
    this.recorder = recorder;
    this.stretched = stretched;
    this.progress = progress;
    this.search = search;
    this.rows = rows;
    this.events = events;
    this.messages = messages;
  }

  /**
   * Readies a scene's tables for registering, unless that has been done. Call it outside a step,
   * since the progress has the engine make and remove objects.
   */
  public <S> void start(LoadedScene<S> scene) {
    registrar.checkOpen();
    if (scene.finished) {
      throw new LinkException(
          "Scene " + scene.key + " was prepared for one load, which is over. Prepare it again.");
    }
    if (scene.started) {
      return;
    }
    if (scene.peers.loaded.containsKey(scene.scene)) {
      throw new LinkException(
          "Scene \""
              + scene.key.id
              + "\" is loaded already. To have it twice, read it a second time.");
    }
    if (scene.refusal != null) {
      throw scene.refusal.answer();
    }
    scene.started = true;
    scene.targets.takesLateTargets = !scene.peers.hasFiles;
    scene.targets.notes.read(scene.engine().storedNotes(scene.scene));
    Set<LinkId> unsaved = scene.peers.unloaded.recall(scene.key.name, scene.scene);
    for (int row = 0; unsaved != null && row < scene.targets.size(); row++) {
      scene.targets.unsaved.set(row, unsaved.contains(scene.key.translate(scene.targets.id(row))));
    }
    progress.apply(scene, unsaved != null);
  }

  /** See {@link Registrar#stage}. */
  public boolean stage(LoadedScene<?> scene, FrameBudget budget) {
    return registrar.stage(scene.targets, scene.links, budget);
  }

  /** Gives up a load. It does nothing if the load is over. */
  public void abandon(LoadedScene<?> scene) {
    if (scene.started && !scene.finished) {
      registrar.abandon(scene.targets, scene.links);
      progress.release(scene);
      rememberUnsavedIds(scene, false);
    }
    scene.finished = true;
  }

  /** Registers scenes that have been started: all of them or, if this throws, none. */
  public <S> void load(List<LoadedScene<S>> scenes) {
    List<TargetTable> locators = new ArrayList<>();
    List<LinkTable> resolvers = new ArrayList<>();
    for (LoadedScene<S> scene : scenes) {
      locators.add(scene.targets);
      resolvers.add(scene.links);
    }
    registrar.register(locators, resolvers);
    for (LoadedScene<S> scene : scenes) {
      scene.finished = true;
      search.add(scene);
    }
    for (LoadedScene<S> scene : scenes) {
      bringHome(scene.key.instance);
      scene.dropRecords();
    }
  }

  /** Swaps a started scene in for a loaded one. If this throws, the loaded one stands. */
  public <S> void reload(LoadedScene<S> old, LoadedScene<S> fresh) {
    registrar.checkReplacement(old.targets, fresh.targets);
    unload(old, false);
    load(Collections.singletonList(fresh));
  }

  /**
   * Does more of the work of unloading. The links into the scene are cleared in one frame, and then
   * its own a few at a time. Returns true when {@link #unload} has little left to do.
   */
  public boolean leave(LoadedScene<?> scene, FrameBudget budget) {
    if (!scene.targets.leaving) {
      if (!registrar.hasRoomToSwitch(scene.targets, scene.links, budget)) {
        return false;
      }
      recordAround(scene);
      registrar.startLeaving(scene.targets, scene.links);
    }
    return registrar.clearOwnLinks(scene.links, budget)
        && (scene.progress == null || recorder.adoptLeftovers(scene, budget));
  }

  /** {@code reportLostIds} is false where nothing is lost, or where the game is ending anyway. */
  public <S> void unload(LoadedScene<S> scene, boolean reportLostIds) {
    recordAround(scene);
    progress.keep(scene);
    progress.release(scene);
    // A link that has come to lie within the scene is in no record, and its field is about to be
    // emptied.
    boolean stale = scene.recordsDropped || scene.links.hasSlots || scene.links.wants(scene.key);
    registrar.unregister(scene.links);
    if (reportLostIds && scene.key.isLasting()) {
      reportLostIds(scene);
    }
    registrar.unregister(scene.targets);
    search.remove(scene);
    if (events.hasHolderListeners()) {
      for (Object object : scene.objects()) {
        events.forget(object);
      }
    }
    if (scene.engine().canLoadAgain(scene.scene)) {
      rememberUnsavedIds(scene, scene.progress != null);
      if (stale || scene.targets.modified || scene.links.modified) {
        scene.store(scene.recordsDropped ? Records.onDemand(scene) : Records.of(scene, rows));
      }
    }
  }

  /** Unloads every scene, and unregisters the tables that were made by hand. */
  public void unloadAll() {
    for (EngineScenes<?> peers : search.engines()) {
      for (LoadedScene<?> scene : new ArrayList<>(peers.loaded.values())) {
        unload(scene, false);
      }
    }
    registrar.unregisterAll();
  }

  /**
   * Makes links of the references to and from a scene that is about to go. No save ever records
   * what has been assigned in a plain scene, or to the holders of a resolver that was made by hand.
   */
  private void recordAround(LoadedScene<?> leaving) {
    stretched.recordAround(leaving);
    relocation.takeOverHandMadeLinks(leaving);
    if (registrar.isClosed()) {
      return;
    }
    for (EngineScenes<?> peers : search.engines()) {
      if (!peers.hasFiles) {
        for (LoadedScene<?> plain : peers.loaded.values()) {
          if (plain != leaving) {
            recorder.adoptAll(plain);
          }
        }
      }
    }
    for (LinkTable handMade : directory.handMadeResolvers.all()) {
      recorder.adoptThoseInto(leaving, handMade);
    }
  }

  private void bringHome(@Nullable SceneInstance instance) {
    if (instance != null) {
      for (String id : instance.sceneIds()) {
        LoadedScene<?> sibling = LoadedScene.of(directory.locator(instance.sceneId(id)));
        if (sibling != null && sibling.key.instance != null) {
          absences.bringHome(sibling.links);
        }
      }
    }
  }

  private static void rememberUnsavedIds(LoadedScene<?> scene, boolean evenIfNone) {
    List<LinkId> ids = new ArrayList<>();
    BitSet unsaved = scene.targets.unsaved;
    for (int row = unsaved.nextSetBit(0); row >= 0; row = unsaved.nextSetBit(row + 1)) {
      ids.add(scene.key.translate(scene.targets.id(row)));
    }
    if (scene.key.isLasting() && (evenIfNone || !ids.isEmpty())) {
      scene.peers.unloaded.remember(scene.key.name, scene.scene, ids);
    }
  }

  /**
   * Reports the links that will not find their targets when the scene is next read from its file.
   */
  private void reportLostIds(LoadedScene<?> scene) {
    TargetTable targets = scene.targets;
    for (int row = targets.unsaved.nextSetBit(0);
        row >= 0;
        row = targets.unsaved.nextSetBit(row + 1)) {
      int[] links = scene.keepsId(row) ? null : index.links(targets.id(row));
      if (links == null || (links.length == 0 && !targets.promised.get(row))) {
        continue;
      }
      String explanation =
          messages.describe(targets, targets.object(row))
              + " was unloaded before its file got its ID, so the link will not find it when that file is next read."
              + " Save a target's scene before it unloads, or call unlink.";
      if (links.length == 0) {
        events.warn("A saved link leads to an object that is not saved: " + explanation);
      }
      for (int link : links) {
        LinkTable table = index.refs.linkTable(link);
        if (!table.inTransit && !table.place(index.refs.row(link)).optional) {
          events.reportIfStillLoaded(
              table, index.refs.row(link), new Defect(Cause.TARGET_MISSING, explanation));
        }
      }
    }
  }
}
