package dev.scenelink.runtime.internal.save;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.internal.link.Events;
import dev.scenelink.runtime.internal.link.Linker;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.model.LoadedScene;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.place.Place;
import dev.scenelink.runtime.internal.place.ProxyContexts;
import dev.scenelink.runtime.internal.place.SlotList;
import dev.scenelink.runtime.internal.place.SlotPlace;
import dev.scenelink.runtime.internal.table.LinkTable;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** Takes a scene's targets out of its fields while the engine writes it, and puts them back. */
final class Blanking {
  private final List<Value> values = new ArrayList<>();

  /** An unmodifiable list has to be replaced to be blanked. This remembers it. */
  private final IdentityHashMap<SlotList, Object> containers = new IdentityHashMap<>();

  private final Linker linker;
  private final ProxyContexts contexts;
  private final Events events;
  private final Messages messages;
  private final LoadedScene scene;
  private int blanked;

  Blanking(Linking linking, LoadedScene scene) {
    this.linker = linking.linker;
    this.contexts = linking.contexts;
    this.events = linking.events;
    this.messages = linking.messages;
    this.scene = scene;
  }

  void addLink(LinkTable table, int row) {
    values.add(
        new Value(
            table.object(row), table.place(row), requireNonNull(table.value(row)), table, row));
  }

  /** Adds a value that is no link and that no file can have. */
  void addStray(Object holder, Place place, Object value) {
    values.add(new Value(holder, place, value, scene.links, -1));
  }

  /** Call {@link #restore} afterwards, also if this throws. */
  void blank() {
    while (blanked < values.size()) {
      Value value = values.get(blanked++);
      try {
        rememberContainer(value.place);
        value.place.set(value.holder, null);
      } catch (RuntimeException e) {
        Defect defect = Defect.thrown(Cause.ACCESSOR_FAILED, "clearing it for the save", e);
        throw Messages.refusal(
            SaveInspection.refusal(scene),
            messages.problem(value.table, value.holder, value.place.key(), defect));
      }
    }
    contexts.releaseAll();
  }

  void restore() {
    while (blanked > 0) {
      Value value = values.get(--blanked);
      try {
        value.place.set(value.holder, value.value);
      } catch (Throwable e) {
        Defect defect = Defect.thrown(Cause.ACCESSOR_FAILED, "setting it", e);
        if (value.row >= 0) {
          linker.block(value.table, value.row, defect);
        } else {
          events.report(value.table, value.holder, value.place.key(), defect);
        }
      }
    }
    for (Map.Entry<SlotList, Object> entry : containers.entrySet()) {
      SlotList list = entry.getKey();
      try {
        list.reinstate(entry.getValue());
      } catch (Throwable e) {
        events.report(
            scene.links,
            list.holder,
            list.field.key(),
            Defect.thrown(Cause.ACCESSOR_FAILED, "putting its list back", e));
      }
    }
    containers.clear();
  }

  private void rememberContainer(Place place) {
    if (place instanceof SlotPlace) {
      SlotList list = ((SlotPlace) place).list;
      Object container = containers.containsKey(list) ? null : list.container();
      if (container != null) {
        containers.put(list, container);
      }
    }
  }

  private static final class Value {
    final Object holder;
    final Place place;
    final Object value;
    final LinkTable table;

    /** The link's row, or -1 for a stray value. */
    final int row;

    Value(Object holder, Place place, Object value, LinkTable table, int row) {
      this.holder = holder;
      this.place = place;
      this.value = value;
      this.table = table;
      this.row = row;
    }
  }
}
