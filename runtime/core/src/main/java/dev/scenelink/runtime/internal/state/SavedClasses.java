package dev.scenelink.runtime.internal.state;

import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.generated.Catalog;
import dev.scenelink.runtime.generated.LinkEntry;
import dev.scenelink.runtime.generated.SavedFields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the {@code @Saved} fields of a class. Any thread may ask. */
public final class SavedClasses {
  private static final SavedClass NONE = new SavedClass(Collections.emptyList());

  private final Map<Class<?>, SavedFields> declared = new HashMap<>();
  private final Map<Class<?>, SavedClass> known = new ConcurrentHashMap<>();

  public SavedClasses(List<LinkEntry> entries) {
    Catalog catalog =
        new Catalog() {
          @Override
          public void saved(SavedFields fields) {
            declared.put(fields.holder(), fields);
          }
        };
    for (LinkEntry entry : entries) {
      entry.describe(catalog);
    }
  }

  /**
   * The class's own and inherited fields, or null if it has none.
   *
   * @throws LinkException if a superclass from another jar has taken one of their names
   */
  @SuppressWarnings("ReferenceEquality") // NONE is a marker.
  public @Nullable SavedClass of(Class<?> type) {
    if (declared.isEmpty()) {
      return null;
    }
    SavedClass found = known.get(type);
    if (found == null) {
      List<SavedFields> hierarchy = new ArrayList<>();
      for (Class<?> each = type; each != null; each = each.getSuperclass()) {
        SavedFields fields = declared.get(each);
        if (fields != null) {
          hierarchy.add(0, fields);
        }
      }
      found = hierarchy.isEmpty() ? NONE : new SavedClass(hierarchy);
      known.put(type, found);
    }
    return found == NONE ? null : found;
  }
}
