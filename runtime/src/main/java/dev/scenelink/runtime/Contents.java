package dev.scenelink.runtime;

import dev.scenelink.runtime.LinkProblem.Cause;
import dev.scenelink.runtime.generated.LinkField;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads what one holder has in all its link fields, slots and routes. */
final class Contents {
  private final Linker linker;
  private final LoadedScene<?> scene;
  private final Object holder;
  private final boolean strict;
  private final Map<String, Object> values = new LinkedHashMap<>();

  /** If {@code strict}, an accessor's failure is thrown. Otherwise it is reported. */
  Contents(Linker linker, LoadedScene<?> scene, Object holder, boolean strict) {
    this.linker = linker;
    this.scene = scene;
    this.holder = holder;
    this.strict = strict;
  }

  /** The values that are not empty, by key. */
  Map<String, Object> read() {
    readFields();
    for (ProxyType proxy : linker.binder.classOf(holder).proxies) {
      try {
        read(proxy);
      } catch (RuntimeException e) {
        fail(proxy.id, e);
      }
    }
    return values;
  }

  /** The same without proxies. */
  Map<String, Object> readFields() {
    for (FieldPlace field : linker.binder.classOf(holder).fields) {
      try {
        read(field);
      } catch (RuntimeException e) {
        fail(field.key(), e);
      }
    }
    return values;
  }

  private void read(FieldPlace field) {
    if (field.hasSlots()) {
      @Nullable Object[] elements = Containers.elements(field.get(holder));
      for (int i = 0; i < elements.length; i++) {
        put(SlotPlace.key(field, i), elements[i]);
      }
    } else if (field.field.shape() == LinkField.Shape.HANDLE) {
      put(field.key(), new HandlePlace(field, scene.engine()).get(holder));
    } else {
      put(field.key(), field.get(holder));
    }
  }

  private void read(ProxyType proxy) {
    ProxyContexts.Context context = linker.batch.contexts.of(proxy, scene.links, holder);
    for (Map.Entry<String, Object> target : context.targets().entrySet()) {
      put(proxy.key(target.getKey()), proxy.get(context.value, target.getValue()));
    }
  }

  private void put(String key, @Nullable Object value) {
    if (value != null) {
      values.put(key, value);
    }
  }

  private void fail(String key, RuntimeException thrown) {
    Defect defect = Defect.thrown(Cause.ACCESSOR_FAILED, "reading it", thrown);
    LinkProblem problem = new LinkProblem(scene.links, holder, key, defect);
    if (strict) {
      throw new LinkException(problem.toString(), thrown);
    }
    linker.batch.events.report(problem);
  }
}
