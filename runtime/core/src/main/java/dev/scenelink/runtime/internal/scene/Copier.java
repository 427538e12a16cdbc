package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.internal.link.Events;
import dev.scenelink.runtime.internal.link.Linker;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.model.SceneList;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.place.FieldPlace;
import dev.scenelink.runtime.internal.place.LinkPlace;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.SlotPlace;
import dev.scenelink.runtime.internal.table.LinkTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Gives the copies that an engine has made the links of their originals. */
public final class Copier {
  private final Linker linker;
  private final RowBinder binder;
  private final HolderRows rows;
  private final HolderValues holderValues;
  private final Recorder recorder;
  private final Events events;
  private final SceneList scenes;

  public Copier(World world) {
    this.rows = world.rows;
    this.linker = world.linking.linker;
    this.binder = world.linking.rowBinder;
    this.holderValues = world.values;
    this.recorder = world.recorder;
    this.events = world.linking.events;
    this.scenes = world.scenes;
  }

  /** A copy may have been made field by field, as {@code Object.clone} does. */
  public void copy(Map<?, ?> copies) {
    for (Map.Entry<?, ?> pair : copies.entrySet()) {
      Node original = scenes.inPlay(pair.getKey());
      Node copy = scenes.inPlay(pair.getValue());
      if (original != null && copy != null && (original.type.holdsLinks() || original.isLinked())) {
        copy(original, copy, copies);
      }
    }
  }

  private void copy(Node original, Node copy, Map<?, ?> copies) {
    LinkTable to = copy.scene.links;
    for (int row : to.rowsOf(copy.object)) {
      linker.drop(to, row); // A Link that it shared has become one of its own already.
    }
    separate(copy.scene, original.object, copy.object, copies);
    for (LinkTable table : rows.tablesOf(original.scene, original.object)) {
      for (int row : table.rowsOf(original.object)) {
        if (linker.stands(table, row)) {
          Place place = binder.bind(to, copy.object, table.key(row));
          Object twin = copies.get(table.value(row));
          if (twin == null) {
            linker.addLink(to, copy.object, place, table.wanted(row).scene, table.id(row));
          } else if (place instanceof LinkPlace) {
            place.set(copy.object, twin);
          }
        }
      }
    }
    if (copy.scene != original.scene || copy.type.hasLinkObjects) {
      recorder.adopt(copy, false);
    }
  }

  /** Leaves a copy's link fields sharing no list with the original, and holding no original. */
  private void separate(LoadedScene scene, Object original, Object copy, Map<?, ?> copies) {
    for (FieldPlace field : binder.classOf(copy).fields) {
      if (field.hasSlots() && original.getClass() == copy.getClass()) {
        attempt(scene, copy, field.key(), () -> unshare(field, original, copy));
      }
    }
    recorder.attachLinks(copy);
    Place before = null;
    for (Map.Entry<String, Object> value : holderValues.read(scene.links, copy, false).entrySet()) {
      Object twin = copies.get(value.getValue());
      if (twin != null) {
        Place bound = binder.bind(scene.links, copy, value.getKey());
        Place place = bound instanceof SlotPlace ? ((SlotPlace) bound).inListOf(before) : bound;
        attempt(scene, copy, value.getKey(), () -> place.set(copy, twin));
        before = place;
      }
    }
  }

  private static void unshare(FieldPlace field, Object original, Object copy) {
    Object shared = field.get(original);
    if (shared != null && shared == field.get(copy) && !field.field.isFinal()) {
      field.set(
          copy,
          shared instanceof List ? new ArrayList<>((List<?>) shared) : ((Object[]) shared).clone());
    }
  }

  private void attempt(LoadedScene scene, Object copy, String key, Runnable change) {
    try {
      change.run();
    } catch (Throwable e) {
      Defect defect = Defect.thrown(Cause.ACCESSOR_FAILED, "setting it in a copy", e);
      events.report(scene.links, copy, key, defect);
    }
  }
}
