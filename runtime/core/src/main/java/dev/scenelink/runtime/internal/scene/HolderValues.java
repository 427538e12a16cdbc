package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.internal.link.Events;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.model.Node;
import dev.scenelink.runtime.internal.place.Containers;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.place.FieldPlace;
import dev.scenelink.runtime.internal.place.HandlePlace;
import dev.scenelink.runtime.internal.place.LinkCells;
import dev.scenelink.runtime.internal.place.ProxyContexts;
import dev.scenelink.runtime.internal.place.ProxyType;
import dev.scenelink.runtime.internal.place.SlotPlace;
import dev.scenelink.runtime.internal.table.LinkTable;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads what a holder has in all its link fields, slots and routes. */
public final class HolderValues {
  private final RowBinder binder;
  private final ProxyContexts contexts;
  private final Events events;
  private final Messages messages;

  HolderValues(Linking linking) {
    this.binder = linking.rowBinder;
    this.contexts = linking.contexts;
    this.events = linking.events;
    this.messages = linking.messages;
  }

  /** The values of plain fields and slots that are not empty, by key. A failure is thrown. */
  public Map<String, Object> references(LinkTable table, Object holder) {
    Map<String, Object> values = new LinkedHashMap<>();
    for (FieldPlace field : binder.classOf(holder).fields) {
      if (!field.field.isLink()) {
        read(table, holder, field, true, values);
      }
    }
    return values;
  }

  /**
   * Those values of a holder that its file has no link for. Any thread may ask, before it loads.
   */
  public Map<String, Object> withoutRows(Node holder) {
    Map<String, Object> values = Collections.emptyMap();
    for (FieldPlace field : holder.type.fields) {
      try {
        if (holder.mayLackRow(field) && !field.isHandle() && field.get(holder.object) != null) {
          values = values.isEmpty() ? new LinkedHashMap<String, Object>() : values;
          readField(holder.scene.links, holder.object, field, values);
        }
      } catch (RuntimeException e) {
        // A getter may throw while its field is empty.
      }
    }
    for (int row : values.isEmpty() ? new int[0] : holder.scene.links.rowsOf(holder.object)) {
      values.remove(holder.scene.links.key(row));
    }
    return values;
  }

  /**
   * All values with routes, where a {@code Link} gives its address if it has one. Unless it is
   * {@code strict}, an accessor's failure is only reported.
   */
  Map<String, Object> read(LinkTable table, Object holder, boolean strict) {
    Map<String, Object> values = new LinkedHashMap<>();
    for (FieldPlace field : binder.classOf(holder).fields) {
      read(table, holder, field, strict, values);
    }
    for (ProxyType proxy : binder.classOf(holder).proxies) {
      try {
        ProxyContexts.Context context = contexts.of(proxy, events.reporterFor(table), holder);
        for (Map.Entry<String, Object> target : context.targets().entrySet()) {
          put(values, proxy.key(target.getKey()), proxy.get(context.value, target.getValue()));
        }
      } catch (Throwable e) {
        fail(table, holder, proxy.id, e, strict);
      }
    }
    return values;
  }

  private void read(
      LinkTable table,
      Object holder,
      FieldPlace field,
      boolean strict,
      Map<String, Object> values) {
    try {
      readField(table, holder, field, values);
    } catch (Throwable e) {
      fail(table, holder, field.key(), e, strict);
    }
  }

  private static void readField(
      LinkTable table, Object holder, FieldPlace field, Map<String, Object> values) {
    if (field.hasSlots() || field.field.isLink()) {
      @Nullable Object[] elements =
          field.field.isLink()
              ? LinkCells.valuesOf(field, holder)
              : Containers.elements(field.get(holder));
      for (int i = 0; i < elements.length; i++) {
        put(values, field.hasSlots() ? SlotPlace.key(field, i) : field.key(), elements[i]);
      }
    } else if (!field.isHandle()) {
      put(values, field.key(), field.get(holder));
    } else if (table.owner != null) {
      put(values, field.key(), new HandlePlace(field, table.owner.handles()).get(holder));
    }
  }

  private static void put(Map<String, Object> values, String key, @Nullable Object value) {
    if (value != null) {
      values.put(key, value);
    }
  }

  private void fail(LinkTable table, Object holder, String key, Throwable thrown, boolean strict) {
    Defect defect = Defect.thrown(Cause.ACCESSOR_FAILED, "reading it", thrown);
    if (strict && thrown instanceof Error) {
      throw (Error) thrown;
    }
    if (strict) {
      throw new LinkException(messages.problem(table, holder, key, defect).toString(), thrown);
    }
    events.report(table, holder, key, defect);
  }
}
