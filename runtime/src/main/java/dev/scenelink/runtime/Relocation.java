package dev.scenelink.runtime;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Keeps links right as objects are destroyed, moved between scenes, or copied. */
final class Relocation {
  private final Linker linker;
  private final SceneSearch search;

  Relocation(Linker linker, SceneSearch search) {
    this.linker = linker;
    this.search = search;
  }

  void destroy(LoadedScene<?> scene, Collection<?> objects) {
    // Holders go first, so that links among the destroyed are not reported as broken.
    for (Object object : objects) {
      for (int row : scene.links.rowsOf(object)) {
        linker.endLink(scene.links, row);
      }
      scene.links.forget(object);
      linker.batch.events.forget(object);
    }
    for (Object object : objects) {
      int row = scene.targets.rowOf(object);
      if (row >= 0) {
        scene.unsavedIds.remove(scene.targets.id(row));
        linker.removeTarget(scene.targets, row);
      }
    }
  }

  void release(LoadedScene<?> scene, Collection<?> objects) {
    for (Object object : objects) {
      for (int row : scene.links.rowsOf(object)) {
        linker.discard(scene.links, row);
      }
    }
    destroy(scene, objects);
  }

  void move(LoadedScene<?> from, LoadedScene<?> to, Collection<?> objects) {
    for (Object object : objects) {
      moveRows(from, to, object);
    }
    if (from.engine().linksWithinScenes()) {
      return; // There were no ordinary references that could become links.
    }
    Recorder recorder = new Recorder(linker, search);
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
  void refresh(LoadedScene<?> scene) {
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

  void copy(LoadedScene<?> from, LoadedScene<?> to, Map<?, ?> copies) {
    for (Map.Entry<?, ?> pair : copies.entrySet()) {
      Object copy = pair.getValue();
      new ShallowCopy(linker, to, copy).deepen(pair.getKey(), copies);
      Binder.Siblings siblings = new Binder.Siblings();
      LinkTable table = from.links;
      for (int row : table.rowsOf(pair.getKey())) {
        boolean copiedAlong = copies.containsKey(linker.targetOf(table, row));
        if (!copiedAlong && linker.stands(table, row)) {
          Place place = linker.binder.bind(to.links, copy, table.key(row), siblings);
          linker.addLink(to.links, copy, place, table.need(row).scene, table.id(row));
        }
      }
      if (to != from) {
        new Recorder(linker, search).adopt(to, copy, from);
      }
    }
  }

  private void moveRows(LoadedScene<?> from, LoadedScene<?> to, Object object) {
    int target = from.targets.rowOf(object);
    if (target >= 0) {
      LinkId id = from.targets.id(target);
      from.lostId |= !from.unsavedIds.remove(id);
      to.unsavedIds.add(id);
      linker.moveTarget(from.targets, target, to.targets);
    }
    LinkTable table = from.links;
    for (int row : table.rowsOf(object)) {
      Place place = table.place(row);
      Place there =
          place instanceof SlotPlace
              ? ((SlotPlace) place).twin()
              : linker.binder.bind(to.links, object, place.key(), new Binder.Siblings());
      SceneKey targetScene = table.need(row).scene;
      int moved =
          linker.adoptLink(to.links, object, there, targetScene, table.id(row), table.state(row));
      to.links.setMishap(moved, table.mishap(row));
      linker.discard(table, row);
    }
    table.forget(object);
  }
}
