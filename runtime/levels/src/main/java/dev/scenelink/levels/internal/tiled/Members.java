package dev.scenelink.levels.internal.tiled;

import java.util.LinkedHashMap;
import java.util.Map;

/** The properties that one file sets, before a class's defaults are filled in. */
final class Members {
  static final Members NONE = new Members("", "");

  /** The class of a class value, or empty. */
  final String className;

  /** The file that sets them. */
  final String file;

  /** Values are scalars, pointers, files, lists, or objects of this class. */
  final Map<String, Object> values = new LinkedHashMap<>(4);

  Members(String className, String file) {
    this.className = className;
    this.file = file;
  }

  /** These properties, with those of {@code own} in their place. A class value goes whole. */
  Members overriddenBy(Members own) {
    if (values.isEmpty() || own.values.isEmpty()) {
      return values.isEmpty() ? own : this;
    }
    Members merged = new Members(own.className, own.file);
    merged.values.putAll(values);
    merged.values.putAll(own.values);
    return merged;
  }
}
