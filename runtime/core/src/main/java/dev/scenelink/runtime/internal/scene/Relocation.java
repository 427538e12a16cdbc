package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.FrameBudget;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.internal.link.Events;
import dev.scenelink.runtime.internal.link.Linker;
import dev.scenelink.runtime.internal.link.Parts;
import dev.scenelink.runtime.internal.link.Registrar;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotPlace;
import dev.scenelink.runtime.internal.progress.SceneProgress;
import dev.scenelink.runtime.internal.table.IdBits;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneDirectory;
import dev.scenelink.runtime.internal.table.Table;
import dev.scenelink.runtime.internal.table.TargetTable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps links right as objects are destroyed, or moved between scenes. */
public final class Relocation {
  private static final int ROWS_A_SLICE = 256;

  private final Linker linker;
  private final Registrar registrar;
  private final Parts parts;
  private final SceneDirectory directory;
  private final RowBinder binder;
  private final HolderRows rows;
  private final StretchedReferences stretched;
  private final TargetIds ids;
  private final SceneSearch search;
  private final Events events;

  public Relocation(
      Linker linker,
      Registrar registrar,
      Parts parts,
      SceneDirectory directory,
      RowBinder binder,
      HolderRows rows,
      StretchedReferences stretched,
      TargetIds ids,
      SceneSearch search,
      Events events) {
    this.linker = linker;
    this.registrar = registrar;
    this.parts = parts;
    this.directory = directory;
    this.binder = binder;
    this.rows = rows;
    this.stretched = stretched;
    this.ids = ids;
    this.search = search;
    this.events = events;
  }

  public void destroy(LoadedScene<?> scene, Collection<?> objects) {
    remove(scene, objects, true);
  }

  /** Like {@link #destroy}, but leaves the objects' own fields as they are. */
  public void release(LoadedScene<?> scene, Collection<?> objects) {
    remove(scene, objects, false);
  }

  /** Ends an object's links and takes its ID away, since another object is about to get that. */
  void replace(LoadedScene<?> scene, Object object) {
    endLinks(scene, object, true);
    scene.targets.setDisabled(object, false);
    for (int row : scene.targets.rowsOf(object)) {
      registrar.removeTarget(scene.targets, row, true);
    }
  }

  public void move(LoadedScene<?> from, LoadedScene<?> to, Collection<?> objects) {
    if (from.peers.hasFiles && to.peers.hasFiles) {
      from.gaveObjectsTo.add(to.key);
      to.hasUnsavedObjects = true;
    }
    for (Object object : objects) {
      if (from.targets.setDisabled(object, false)) {
        to.targets.setDisabled(object, true);
      }
      moveTarget(from, to, object);
      moveLinks(from.links, to.links, object);
    }
    parts.moved(from.targets, to.targets, objects);
    stretched.moved(from, to, objects);
  }

  /**
   * Finds the holders and targets that have left a scene, and treats each as moved or destroyed.
   */
  public void refresh(LoadedScene<?> scene) {
    List<Object> destroyed = new ArrayList<>();
    Map<LoadedScene<?>, List<Object>> moved = new LinkedHashMap<>();
    List<Object> known = Records.knownObjects(scene);
    known.addAll(parts.linkedPartsAlone(scene.targets, scene.links));
    for (Object object : known) {
      LoadedScene<?> home = search.sceneOf(object);
      if (home == null) {
        destroyed.add(object);
      } else if (home != scene) {
        List<Object> together = moved.get(home);
        if (together == null) {
          together = new ArrayList<>();
          moved.put(home, together);
        }
        together.add(object);
      }
    }
    destroy(scene, destroyed);
    for (Map.Entry<LoadedScene<?>, List<Object>> entry : moved.entrySet()) {
      move(scene, entry.getKey(), entry.getValue());
    }
  }

  /**
   * Looks for an object that has left as far as the budget allows, and refreshes if there is one.
   */
  public boolean refresh(LoadedScene<?> scene, FrameBudget budget) {
    int links = scene.links.size();
    boolean hasLeft = false;
    for (int row = scene.rowsChecked; !hasLeft && row < links + scene.targets.size(); row++) {
      if (row % ROWS_A_SLICE == 0 && budget.isSpent()) {
        scene.rowsChecked = row;
        return false;
      }
      Table table = row < links ? scene.links : scene.targets;
      int own = row < links ? row : row - links;
      hasLeft = table.hasObject(own) && search.quickSceneOf(table.object(own)) != scene;
    }
    scene.rowsChecked = 0;
    for (Object part : parts.linkedPartsAlone(scene.targets, scene.links)) {
      hasLeft |= search.quickSceneOf(part) != scene;
    }
    if (hasLeft) {
      refresh(scene);
    }
    return true;
  }

  /**
   * Notices the targets of a holder's links that left their scenes without the adapter saying so.
   */
  public void refreshTargetsOf(LoadedScene<?> scene, Object holder) {
    LinkTable table = scene.links;
    for (int row : table.rowsOf(holder)) {
      Object target = table.hasObject(row) ? linker.targetOf(table, row) : null;
      LoadedScene<?> home = target == null ? null : LoadedScene.of(table.wanted(row).targets);
      if (target != null && home != null && search.sceneOf(target) != home) {
        refresh(home);
      }
    }
  }

  /** Makes a scene's own the links that its holders have in resolvers made by hand. */
  void takeOverHandMadeLinks(LoadedScene<?> scene) {
    if (!directory.handMadeResolvers.isEmpty()) {
      for (Object holder : scene.objects()) {
        for (LinkTable table : directory.handMadeResolvers.of(holder)) {
          moveLinks(table, scene.links, holder);
        }
        directory.handMadeResolvers.forget(holder);
      }
    }
  }

  private void remove(LoadedScene<?> scene, Collection<?> objects, boolean emptyFields) {
    stretched.recordThoseTo(scene, objects);
    // Holders go first, so that links among the destroyed are not reported as broken.
    for (Object object : objects) {
      endLinks(scene, object, emptyFields);
    }
    for (Object object : objects) {
      removeTarget(scene, object);
    }
    parts.removed(scene.targets, objects);
  }

  private void endLinks(LoadedScene<?> scene, Object holder, boolean emptyFields) {
    for (LinkTable table : rows.tablesOf(scene, holder)) {
      for (int row : table.rowsOf(holder)) {
        if (emptyFields) {
          linker.withdraw(table, row);
        }
        linker.drop(table, row);
      }
      table.forget(holder);
    }
    directory.handMadeResolvers.forget(holder);
    events.forget(holder);
  }

  private void removeTarget(LoadedScene<?> scene, Object object) {
    TargetTable targets = scene.targets;
    if (scene.progress != null) {
      noteDeath(scene, scene.progress, object);
    }
    targets.setDisabled(object, false);
    for (int row : targets.rowsOf(object)) {
      LinkId id = targets.id(row);
      if (scene.peers.derivesIds) {
        targets.notes.retire(id);
      }
      for (LinkAddress earlier : targets.notes.earlierAddresses(id)) {
        TargetTable left = directory.locator(earlier.scene());
        if (left != null) {
          left.notes.destroyedElsewhere(earlier.id());
        }
      }
      targets.notes.destroyed(id);
      registrar.removeTarget(targets, row, false);
    }
    for (TargetTable table : directory.handMadeLocators.of(object)) {
      for (int row : table.rowsOf(object)) {
        registrar.removeTarget(table, row, false);
      }
    }
    directory.handMadeLocators.forget(object);
  }

  private static void noteDeath(LoadedScene<?> scene, SceneProgress progress, Object object) {
    int row = scene.targets.rowOf(object);
    LinkId id =
        row < 0 ? scene.lastingIdOf(object) : scene.keepsId(row) ? scene.targets.id(row) : null;
    if (id != null) {
      progress.leave(scene.key, id, scene.pathOf(object));
    }
  }

  private void moveTarget(LoadedScene<?> from, LoadedScene<?> to, Object object) {
    LinkId id = from.progress != null ? ids.lastingIdFor(from, object) : from.liveIdOf(object);
    if (id == null) {
      return;
    }
    LinkId change = IdBits.xor(id, idAfterMove(from, to, id));
    boolean kept = from.peers.hasFiles && from.keepsId(from.targets.rowOf(object));
    if (kept && from.progress != null) {
      SceneProgress.Origin origin = from.progress.leave(from.key, id, to.pathOf(object));
      if (to.progress != null) {
        to.progress.arrive(to.key, IdBits.xor(id, change), origin);
      }
    }
    for (int row : from.targets.rowsOf(object)) {
      LinkId here = from.targets.id(row);
      LinkId there = IdBits.xor(here, change);
      boolean promised = from.targets.promised.get(row);
      from.lostId |= from.peers.hasFiles && !from.targets.unsaved.get(row);
      from.targets.notes.moved(
          here, to.targets.notes, there, kept || promised || from.peers.derivesIds);
      int moved = registrar.moveTarget(from.targets, row, to.targets, there);
      to.targets.unsaved.set(moved, to.peers.hasFiles);
      to.targets.promised.set(moved, promised);
    }
  }

  /**
   * An object that enters an instance keeps its saved ID, and has it still when it leaves. One that
   * was born in an instance leaves with its live ID, since its twins have the saved one.
   */
  private LinkId idAfterMove(LoadedScene<?> from, LoadedScene<?> to, LinkId id) {
    LinkId saved = from.key.translate(id);
    boolean hasNoTwin = from.key.instance == null;
    for (LinkAddress earlier : from.targets.notes.earlierAddresses(id)) {
      hasNoTwin |= earlier.id().equals(saved);
    }
    LinkId there = to.key.translate(saved);
    return hasNoTwin && !registrar.isTaken(there) ? there : id;
  }

  private void moveLinks(LinkTable from, LinkTable to, Object holder) {
    int[] moving = from.rowsOf(holder);
    Place[] places = new Place[moving.length];
    for (int i = 0; i < moving.length; i++) {
      Place place = from.place(moving[i]);
      places[i] = place instanceof SlotPlace ? place : binder.bind(to, holder, place.key());
    }
    linker.transfer(from, moving, to, places);
    for (Map.Entry<String, @Nullable LinkAddress> ended : from.endedOf(holder).entrySet()) {
      to.noteEnded(holder, ended.getKey(), ended.getValue());
    }
    from.forget(holder);
  }
}
