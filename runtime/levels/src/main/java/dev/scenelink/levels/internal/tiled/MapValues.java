package dev.scenelink.levels.internal.tiled;

import dev.scenelink.levels.internal.content.Pointer;
import dev.scenelink.levels.internal.content.WithDefaults;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Limits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gives the properties of one map their final values: with defaults, and with its own paths. */
final class MapValues {
  private final Classes classes;
  private final String folder;
  private final Set<String> mapFiles;
  private int count;

  /** See {@link TiledMap#read} for {@code mapFiles}. */
  MapValues(Classes classes, String folder, Set<String> mapFiles) {
    this.mapFiles = mapFiles;
    this.classes = classes;
    this.folder = folder;
  }

  /** The properties of a "map", a "layer" or an "object", which has this class. */
  Map<String, Object> of(TiledNode node, String use, String className, Members set) {
    Members defaults = classes.defaults(use, className);
    return defaults.values.isEmpty() && areFinal(node, set)
        ? set.values
        : complete(node, defaults.overriddenBy(set).values, set, 0);
  }

  private boolean areFinal(TiledNode node, Members set) {
    for (Object value : set.values.values()) {
      if (value instanceof Members || value instanceof List || value instanceof FileValue) {
        return false;
      }
    }
    count(node, set.values.size());
    return true;
  }

  private void count(TiledNode node, int more) {
    count += more;
    if (count > Limits.VALUES) {
      throw node.error(
          "This map's objects have more than "
              + Limits.VALUES
              + " property values, counting those that they inherit. Split the map.");
    }
  }

  private Map<String, Object> complete(
      TiledNode node, Map<String, Object> values, Members set, int depth) {
    Map<String, Object> members = new WithDefaults(set.values.keySet());
    values.forEach((name, value) -> members.put(name, completeValue(node, value, depth)));
    return members;
  }

  private Object completeValue(TiledNode node, Object value, int depth) {
    count(node, 1);

    if (value instanceof Members) {
      return classValue(node, (Members) value, depth + 1);
    } else if (value instanceof List) {
      List<@Nullable Object> items = new ArrayList<>();
      for (Object item : (List<?>) value) {
        items.add(item == null ? null : completeValue(node, item, depth + 1));
      }
      return items;
    }
    return value instanceof FileValue ? pathOf((FileValue) value) : value;
  }

  private String pathOf(FileValue file) {
    String path = file.from(folder);
    if (FilePaths.mayBeMap(path) && !FilePaths.isRemote(path)) {
      path = String.valueOf(path.toCharArray()); // No other value may be this very string.
      mapFiles.add(path);
    }
    return path;
  }

  private Map<String, Object> classValue(TiledNode node, Members set, int depth) {
    if (depth > Limits.DEPTH) {
      throw node.error(
          "The class \""
              + set.className
              + "\" contains itself, or is nested more than "
              + Limits.DEPTH
              + " deep. Change it in the project's custom types.");
    }
    Map<String, Object> members =
        new LinkedHashMap<>(classes.defaults("property", set.className).values);
    set.values.forEach(
        (name, value) -> members.put(name, typedAs(members.get(name), value, set.file)));
    return complete(node, members, set, depth);
  }

  /** JSON gives no types within a class value, so only the class can say that 27 is an object. */
  private static Object typedAs(@Nullable Object member, Object value, String file) {
    if (value instanceof Long && member instanceof Pointer) {
      return new Pointer(value);
    } else if (value instanceof Long && member instanceof Double) {
      return ((Long) value).doubleValue();
    } else if (value instanceof String && member instanceof FileValue) {
      return new FileValue(file, (String) value);
    } else if (value instanceof Members && member instanceof Members) {
      Members own = (Members) value;
      Members typed =
          new Members(own.className.isEmpty() ? ((Members) member).className : own.className, file);
      typed.values.putAll(own.values);
      return typed;
    }
    return value;
  }
}
