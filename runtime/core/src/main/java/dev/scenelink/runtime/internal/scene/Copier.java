package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.internal.link.Events;
import dev.scenelink.runtime.internal.link.Linker;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.place.FieldPlace;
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

  public Copier(
      Linker linker,
      RowBinder binder,
      HolderRows rows,
      HolderValues holderValues,
      Recorder recorder,
      Events events) {
    this.rows = rows;
    this.linker = linker;
    this.binder = binder;
    this.holderValues = holderValues;
    this.recorder = recorder;
    this.events = events;
  }

  /** A copy may have been made field by field, as {@code Object.clone} does. */
  public void copy(LoadedScene<?> from, LoadedScene<?> to, Map<?, ?> copies) {
    for (Map.Entry<?, ?> pair : copies.entrySet()) {
      Object copy = pair.getValue();
      separate(to, pair.getKey(), copy, copies);
      for (LinkTable table : rows.tablesOf(from, pair.getKey())) {
        for (int row : table.rowsOf(pair.getKey())) {
          boolean copiedAlong = copies.containsKey(linker.valueOf(table, row));
          if (!copiedAlong && linker.stands(table, row)) {
            Place place = binder.bind(to.links, copy, table.key(row));
            linker.addLink(to.links, copy, place, table.wanted(row).scene, table.id(row));
          }
        }
      }
      if (to != from) {
        recorder.adopt(to, copy, value -> recorder.ifIn(from, value));
      }
    }
  }

  /** Leaves a copy's link fields sharing no list with the original, and holding no original. */
  private void separate(LoadedScene<?> scene, Object original, Object copy, Map<?, ?> copies) {
    for (FieldPlace field : binder.classOf(copy).fields) {
      if (field.hasSlots() && original.getClass() == copy.getClass()) {
        attempt(scene, copy, field.key(), () -> unshare(field, original, copy));
      }
    }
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
    if (shared != null && shared == field.get(copy)) {
      field.set(
          copy,
          shared instanceof List ? new ArrayList<>((List<?>) shared) : ((Object[]) shared).clone());
    }
  }

  private void attempt(LoadedScene<?> scene, Object copy, String key, Runnable change) {
    try {
      change.run();
    } catch (Throwable e) {
      Defect defect = Defect.thrown(Cause.ACCESSOR_FAILED, "setting it in a copy", e);
      events.report(scene.links, copy, key, defect);
    }
  }
}
