package dev.scenelink.levels.internal.content;

import java.util.LinkedHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Properties of which some may be only the defaults of the editor's class. */
public final class WithDefaults extends LinkedHashMap<String, Object> {
  private static final long serialVersionUID = 1;

  private final transient Set<String> set;

  /** {@code set} has the names of those that the designer gave a value. */
  public WithDefaults(Set<String> set) {
    this.set = set;
  }

  /** The name under which the designer gave a property a value, in any letter case, or null. */
  public @Nullable String nameIfSet(String name) {
    if (set.contains(name)) {
      return name;
    }
    for (String each : set) {
      if (each.equalsIgnoreCase(name)) {
        return each;
      }
    }
    return null;
  }
}
