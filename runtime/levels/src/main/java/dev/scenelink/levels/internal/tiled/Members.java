package dev.scenelink.levels.internal.tiled;

import dev.scenelink.levels.internal.content.Pointer;
import java.util.LinkedHashMap;
import java.util.Map;

/** The properties that one file sets, before a class's defaults are filled in. */
final class Members {
  /** The class of a class value, or empty. */
  final String className;

  /** Values are scalars, pointers, lists, or objects of this class. */
  final Map<String, Object> values = new LinkedHashMap<>();

  Members(String className) {
    this.className = className;
  }

  /** These members, with those of {@code own} in their place. A class value is merged by member. */
  Members overriddenBy(Members own) {
    if (values.isEmpty() && className.isEmpty()) {
      return own;
    } else if (own.values.isEmpty() && own.className.isEmpty()) {
      return this;
    }
    Members merged = new Members(own.className.isEmpty() ? className : own.className);
    merged.values.putAll(values);
    own.values.forEach((name, value) -> merged.values.merge(name, value, Members::override));
    return merged;
  }

  private static Object override(Object inherited, Object own) {
    if (inherited instanceof Members && own instanceof Members) {
      String className = ((Members) own).className;
      if (className.isEmpty() || className.equals(((Members) inherited).className)) {
        return ((Members) inherited).overriddenBy((Members) own);
      }
    }
    // JSON gives no types within a class value, so only the class can say that 27 is an object.
    return inherited instanceof Pointer && own instanceof Long ? new Pointer(own) : own;
  }
}
