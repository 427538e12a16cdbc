package dev.scenelink.levels.internal.text;

import dev.scenelink.levels.model.LevelException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A JSON object with its line. A getter refuses a member of the wrong kind. */
public final class Json {
  private final String file;
  private final int line;

  /** Values are strings, booleans, longs, doubles, lists, objects of this class, or null. */
  final Map<String, @Nullable Object> members = new LinkedHashMap<>();

  Json(String file, int line) {
    this.file = file;
    this.line = line;
  }

  public String file() {
    return file;
  }

  public int line() {
    return line;
  }

  public Set<String> keys() {
    return members.keySet();
  }

  public @Nullable Object get(String key) {
    return members.get(key);
  }

  public @Nullable String text(String key) {
    return as(String.class, "a text", key, get(key));
  }

  public String text(String key, String fallback) {
    String text = text(key);
    return text != null ? text : fallback;
  }

  public String requiredText(String key) {
    String text = text(key);
    if (text == null) {
      throw damaged("\"" + key + "\" is missing");
    }
    return text;
  }

  public double number(String key, double fallback) {
    Number number = as(Number.class, "a number", key, get(key));
    return number != null ? number.doubleValue() : fallback;
  }

  public @Nullable Json object(String key) {
    return as(Json.class, "an object", key, get(key));
  }

  /** An object, which has no members if it is absent. */
  public Json objectOrEmpty(String key) {
    Json object = object(key);
    return object != null ? object : new Json(file, line);
  }

  /** A copy in which a member has this value. */
  public Json with(String key, @Nullable Object value) {
    Json copy = new Json(file, line);
    copy.members.putAll(members);
    copy.members.put(key, value);
    return copy;
  }

  /** An array of objects, which is empty if the member is absent. */
  public List<Json> objects(String key) {
    return arrayOf(Json.class, "an array of objects", key);
  }

  /**
   * An array whose objects {@link JsonReader#packing} made. It is empty if the member is absent.
   */
  public <T> List<T> packed(String key, Class<T> type) {
    return arrayOf(type, "an array of objects", key);
  }

  /** An array of texts, which is empty if the member is absent. */
  public List<String> texts(String key) {
    return arrayOf(String.class, "an array of texts", key);
  }

  /** An array of any length, which is empty if the member is absent. */
  public List<Number> numbers(String key) {
    return arrayOf(Number.class, "an array of numbers", key);
  }

  /** An array as long as the fallback. */
  public double[] vector(String key, double... fallback) {
    if (get(key) == null) {
      return fallback;
    }
    List<Number> numbers = numbers(key);
    if (numbers.size() != fallback.length) {
      throw damaged("\"" + key + "\" should have " + fallback.length + " numbers");
    }
    double[] vector = new double[fallback.length];
    for (int i = 0; i < vector.length; i++) {
      vector[i] = numbers.get(i).doubleValue();
    }
    return vector;
  }

  /** A refusal at this object's line. */
  public LevelException error(String reason) {
    return new LevelException(file, line, reason);
  }

  /** A refusal of something that the editor would not have written. */
  public LevelException damaged(String what) {
    return error(
        "In the object that starts here, " + what + ". Save the file again from the editor.");
  }

  private <T> List<T> arrayOf(Class<T> type, String kind, String key) {
    List<?> array = as(List.class, kind, key, get(key));
    List<T> elements = new ArrayList<>();
    for (Object element : array != null ? array : Collections.emptyList()) {
      if (!type.isInstance(element)) {
        throw damaged("\"" + key + "\" should be " + kind);
      }
      elements.add(type.cast(element));
    }
    return elements;
  }

  private <T> @Nullable T as(Class<T> type, String kind, String key, @Nullable Object value) {
    if (value != null && !type.isInstance(value)) {
      throw damaged("\"" + key + "\" should be " + kind);
    }
    return type.cast(value);
  }
}
