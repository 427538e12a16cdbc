package dev.scenelink.jme3.internal.file;

import com.jme3.export.Savable;
import com.jme3.scene.UserData;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Follows the table at the head of a {@code .j3o} file, which gives each class at most 256 field
 * names and each name one type. The engine's exporter checks neither, and writes a file that loads
 * with values missing. Lists in user data run into both, since each slot is a field of one class.
 */
final class FieldTable {
  private static final int MOST_FIELDS = 256;

  private final Map<Class<?>, Map<String, Method>> fieldsByClass = new HashMap<>();

  /** Notes a field that is being written. Returns why the file cannot hold it, or else null. */
  @Nullable String add(
      Savable owner, String field, Method method, @Nullable Object value, @Nullable Object absent) {
    if (isLeftOut(method, value, absent)) {
      return null;
    }
    Map<String, Method> fields =
        fieldsByClass.computeIfAbsent(owner.getClass(), key -> new HashMap<>());
    Method earlier = fields.putIfAbsent(field, method);
    if (earlier != null && !earlier.equals(method) && !typeOf(earlier).equals(typeOf(method))) {
      String types = typeOf(method) + " where another has " + typeOf(earlier);
      return owner instanceof UserData
          ? "has a list, array or map with "
              + types
              + ". In one .j3o file, all such user data must have the same type at each position."
              + " Store the values as strings, or in a Savable of your own."
          : "has a "
              + owner.getClass().getName()
              + " that writes \""
              + field
              + "\" as "
              + types
              + ". A .j3o file gives each name one type, so use two names.";
    }
    if (fields.size() > MOST_FIELDS) {
      return owner instanceof UserData
          ? "has a list, array or map that is too long for a .j3o file, which holds about 125"
              + " positions for all such user data. Store the values in a Savable of your own."
          : "has a "
              + owner.getClass().getName()
              + " that writes more than the 256 names which a .j3o file allows a class."
              + " Write the values as an array or list.";
    }
    return null;
  }

  /** The engine writes nothing for a default, which it compares by identity unless it is plain. */
  @SuppressWarnings("ReferenceEquality")
  private static boolean isLeftOut(Method method, @Nullable Object value, @Nullable Object absent) {
    boolean isPlain = value instanceof String || method.getParameterTypes()[0].isPrimitive();
    return isPlain ? Objects.equals(value, absent) : value == absent;
  }

  private static String typeOf(Method method) {
    Class<?> type = method.getParameterTypes()[0];
    String kind = method.getName().substring("write".length());
    return !kind.isEmpty() ? kind : type == Enum.class ? "String" : type.getSimpleName();
  }
}
