package dev.scenelink.runtime.internal.scene;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.internal.link.Events;
import dev.scenelink.runtime.internal.link.Messages;
import dev.scenelink.runtime.internal.link.RowBinder;
import dev.scenelink.runtime.internal.place.Containers;
import dev.scenelink.runtime.internal.place.Defect;
import dev.scenelink.runtime.internal.place.FieldPlace;
import dev.scenelink.runtime.internal.place.HandlePlace;
import dev.scenelink.runtime.internal.place.HolderClass;
import dev.scenelink.runtime.internal.place.ProxyContexts;
import dev.scenelink.runtime.internal.place.ProxyType;
import dev.scenelink.runtime.internal.place.SlotPlace;
import dev.scenelink.runtime.internal.table.LinkTable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads what a holder has in all its link fields, slots and routes. */
public final class HolderValues {
  private final RowBinder binder;
  private final ProxyContexts contexts;
  private final Events events;
  private final Messages messages;

  public HolderValues(RowBinder binder, ProxyContexts contexts, Events events, Messages messages) {
    this.binder = binder;
    this.contexts = contexts;
    this.events = events;
    this.messages = messages;
  }

  /** The values of fields and slots that are not empty, by key. An accessor's failure is thrown. */
  public Map<String, Object> readFields(LinkTable table, Object holder) {
    return readFields(table, holder, true);
  }

  /** The same with routes. Unless it is {@code strict}, an accessor's failure is only reported. */
  Map<String, Object> read(LinkTable table, Object holder, boolean strict) {
    Map<String, Object> values = readFields(table, holder, strict);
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

  /** How many values {@link #read} would give for some objects, or -1 if that cannot be told. */
  int count(LinkTable table, List<?> objects) {
    int count = 0;
    Class<?> lastClass = null;
    HolderClass type = null;
    try {
      for (Object object : objects) {
        if (type == null || object.getClass() != lastClass) {
          lastClass = object.getClass();
          type = binder.classOf(object);
        }
        count +=
            type.proxies.isEmpty() ? type.countValues(object) : read(table, object, true).size();
      }
    } catch (Throwable reportedByTheSlowWay) {
      return -1;
    }
    return count;
  }

  private Map<String, Object> readFields(LinkTable table, Object holder, boolean strict) {
    Map<String, Object> values = new LinkedHashMap<>();
    for (FieldPlace field : binder.classOf(holder).fields) {
      try {
        if (field.hasSlots()) {
          @Nullable Object[] elements = Containers.elements(field.get(holder));
          for (int i = 0; i < elements.length; i++) {
            put(values, SlotPlace.key(field, i), elements[i]);
          }
        } else if (!field.isHandle()) {
          put(values, field.key(), field.get(holder));
        } else if (table.owner != null) {
          put(values, field.key(), new HandlePlace(field, table.owner.engine()).get(holder));
        }
      } catch (Throwable e) {
        fail(table, holder, field.key(), e, strict);
      }
    }
    return values;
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
