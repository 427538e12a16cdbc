package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.internal.link.Events;
import dev.scenelink.runtime.internal.link.Linker;
import dev.scenelink.runtime.internal.link.Registrar;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotLists;
import dev.scenelink.runtime.internal.place.SlotPlace;
import dev.scenelink.runtime.internal.table.LinkTable;
import dev.scenelink.runtime.internal.table.SceneKey;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Keeps links right as objects are destroyed, or moved between scenes. */
public final class Relocation {
  private final Linker linker;
  private final Registrar registrar;
  private final RowBinder binder;
  private final Recorder recorder;
  private final SceneSearch search;
  private final Events events;

  public Relocation(
      Linker linker,
      Registrar registrar,
      RowBinder binder,
      Recorder recorder,
      SceneSearch search,
      Events events) {
    this.linker = linker;
    this.registrar = registrar;
    this.binder = binder;
    this.recorder = recorder;
    this.search = search;
    this.events = events;
  }

  public void destroy(LoadedScene<?> scene, Collection<?> objects) {
    // Holders go first, so that links among the destroyed are not reported as broken.
    for (Object object : objects) {
      for (int row : scene.links.rowsOf(object)) {
        linker.endLink(scene.links, row);
      }
      scene.links.forget(object);
      events.forget(object);
    }
    for (Object object : objects) {
      int row = scene.targets.rowOf(object);
      if (row >= 0) {
        scene.unsavedIds.remove(scene.targets.id(row));
        registrar.removeTarget(scene.targets, row);
      }
    }
  }

  public void release(LoadedScene<?> scene, Collection<?> objects) {
    for (Object object : objects) {
      for (int row : scene.links.rowsOf(object)) {
        linker.discard(scene.links, row);
      }
    }
    destroy(scene, objects);
  }

  public void move(LoadedScene<?> from, LoadedScene<?> to, Collection<?> objects) {
    for (Object object : objects) {
      moveRows(from, to, object);
    }
    if (from.engine().linksWithinScenes()) {
      return; // There were no ordinary references that could become links.
    }

    for (Object moved : objects) {
      recorder.adopt(to, moved, from);
    }
    for (Object stayed : from.objects()) {
      recorder.adopt(from, stayed, to);
    }
  }

  /**
   * Finds the holders and targets that have left a scene, and treats each as moved or destroyed.
   */
  public void refresh(LoadedScene<?> scene) {
    List<Object> known = scene.links.holders();
    for (int row = 0; row < scene.targets.size(); row++) {
      if (scene.targets.hasObject(row) && !scene.links.knows(scene.targets.object(row))) {
        known.add(scene.targets.object(row));
      }
    }
    List<Object> destroyed = new ArrayList<>();
    Map<LoadedScene<?>, List<Object>> moved = new LinkedHashMap<>();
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
   * Notices the targets of a holder's links that left their scenes without the adapter saying so.
   */
  void refreshTargetsOf(LoadedScene<?> scene, Object holder) {
    LinkTable table = scene.links;
    for (int row : table.rowsOf(holder)) {
      Object target = table.hasObject(row) ? linker.targetOf(table, row) : null;
      LoadedScene<?> home = target == null ? null : LoadedScene.of(table.wanted(row).targets);
      if (target != null && home != null && search.sceneOf(target) != home) {
        refresh(home);
      }
    }
  }

  private void moveRows(LoadedScene<?> from, LoadedScene<?> to, Object object) {
    int target = from.targets.rowOf(object);
    if (target >= 0) {
      LinkId id = from.targets.id(target);
      from.lostId |= !from.unsavedIds.remove(id);
      to.unsavedIds.add(id);
      registrar.moveTarget(from.targets, target, to.targets);
    }
    LinkTable table = from.links;
    for (int row : table.rowsOf(object)) {
      Place place = table.place(row);
      Place there =
          place instanceof SlotPlace
              ? ((SlotPlace) place).twin()
              : binder.bind(to.links, object, place.key(), new SlotLists());
      SceneKey targetScene = table.wanted(row).scene;
      int moved =
          linker.adoptLink(to.links, object, there, targetScene, table.id(row), table.state(row));
      to.links.setFailedWrite(moved, table.failedWrite(row));
      linker.discard(table, row);
    }
    table.forget(object);
  }
}
