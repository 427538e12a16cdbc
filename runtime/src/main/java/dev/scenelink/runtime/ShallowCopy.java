package dev.scenelink.runtime;

import dev.scenelink.runtime.LinkProblem.Cause;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A holder that an engine has just copied, perhaps field by field as {@code Object.clone} does. */
final class ShallowCopy {
  private final Linker linker;
  private final LoadedScene<?> scene;
  private final Object copy;

  ShallowCopy(Linker linker, LoadedScene<?> scene, Object copy) {
    this.linker = linker;
    this.scene = scene;
    this.copy = copy;
  }

  /** Leaves its link fields sharing no array or list with the original, and holding no original. */
  void deepen(Object original, Map<?, ?> copies) {
    for (FieldPlace field : linker.binder.classOf(copy).fields) {
      if (field.hasSlots() && original.getClass() == copy.getClass()) {
        attempt(field.key(), () -> unshare(field, original));
      }
    }
    Binder.Siblings siblings = new Binder.Siblings();
    for (Map.Entry<String, Object> value :
        new Contents(linker, scene, copy, false).read().entrySet()) {
      Object twin = copies.get(value.getValue());
      if (twin != null) {
        Place place = linker.binder.bind(scene.links, copy, value.getKey(), siblings);
        attempt(value.getKey(), () -> place.set(copy, twin));
        place.retire();
      }
    }
  }

  private void unshare(FieldPlace field, Object original) {
    Object shared = field.get(original);
    if (shared != null && shared == field.get(copy)) {
      field.set(
          copy,
          shared instanceof List ? new ArrayList<>((List<?>) shared) : ((Object[]) shared).clone());
    }
  }

  private void attempt(String key, Runnable change) {
    try {
      change.run();
    } catch (RuntimeException e) {
      Defect defect = Defect.thrown(Cause.ACCESSOR_FAILED, "setting it in a copy", e);
      linker.batch.events.report(new LinkProblem(scene.links, copy, key, defect));
    }
  }
}
