package dev.scenelink.levels.internal.content;

import static java.util.Objects.requireNonNull;

import dev.scenelink.levels.internal.text.Colors;
import dev.scenelink.levels.internal.text.Json;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelProperties;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Properties, with getters that say where a wrong one is. */
public class Values implements LevelProperties {
  /**
   * Values are those of {@link #get}, except that a group is a map and may be a {@link Pointer}.
   */
  private final Map<String, ?> values;

  /** The object or layer that these are a group of, or null if this is that object or layer. */
  private final @Nullable Values owner;

  Values(Map<String, ?> values, @Nullable Values owner) {
    this.values = values.isEmpty() ? Collections.emptyMap() : values;
    this.owner = owner;
  }

  /** Turns what JSON holds into values, leaving out the members that are null. */
  public static @Nullable Object fromJson(@Nullable Object value) {
    if (value instanceof Json) {
      return membersOf((Json) value);
    } else if (value instanceof List) {
      List<@Nullable Object> list = new ArrayList<>();
      ((List<?>) value).forEach(element -> list.add(fromJson(element)));
      return list;
    }
    return value;
  }

  /** See {@link #fromJson}. */
  public static Map<String, Object> membersOf(Json json) {
    Map<String, Object> members = new LinkedHashMap<>();
    for (String key : json.keys()) {
      Object member = fromJson(json.get(key));
      if (member != null) {
        members.put(key, member);
      }
    }
    return members;
  }

  /** The values as the reader gave them. */
  public Map<String, ?> raw() {
    return values;
  }

  /** The name under which a property is stored, or null if there is no such property. */
  public @Nullable String keyOf(String name) {
    if (values.containsKey(name)) {
      return name;
    }
    for (String key : values.keySet()) {
      if (key.equalsIgnoreCase(name)) {
        return key;
      }
    }
    return null;
  }

  @Override
  public Set<String> names() {
    return Collections.unmodifiableSet(values.keySet());
  }

  @Override
  public boolean has(String name) {
    return keyOf(name) != null;
  }

  @Override
  public @Nullable Object get(String name) {
    String key = keyOf(name);
    return key == null ? null : shown(values.get(key));
  }

  @SuppressWarnings("unchecked") // Readers make only maps with strings for keys.
  private @Nullable Object shown(@Nullable Object value) {
    if (value instanceof Pointer) {
      return ((Pointer) value).id;
    } else if (value instanceof Map) {
      return new Values((Map<String, ?>) value, this);
    } else if (value instanceof List) {
      return shownList((List<?>) value);
    }
    return value;
  }

  private List<@Nullable Object> shownList(List<?> raw) {
    List<@Nullable Object> list = new ArrayList<>();
    raw.forEach(element -> list.add(shown(element)));
    return list;
  }

  @Override
  public String getString(String name) {
    Object value = required(name);
    if (value instanceof List || value instanceof Values) {
      throw wrong(name, "a text");
    }
    return value.toString();
  }

  @Override
  public String getString(String name, String fallback) {
    return has(name) ? getString(name) : fallback;
  }

  @Override
  public int getInt(String name) {
    double number = number(name, "a whole number");
    if (number != (int) number) {
      throw wrong(name, "a whole number");
    }
    return (int) number;
  }

  @Override
  public int getInt(String name, int fallback) {
    return has(name) ? getInt(name) : fallback;
  }

  @Override
  public float getFloat(String name) {
    return (float) number(name, "a number");
  }

  @Override
  public float getFloat(String name, float fallback) {
    return has(name) ? getFloat(name) : fallback;
  }

  @Override
  public boolean getBoolean(String name) {
    return getBoolean(name, false);
  }

  @Override
  public boolean getBoolean(String name, boolean fallback) {
    Object value = get(name);
    if (value == null) {
      return fallback;
    }
    switch (value.toString().trim().toLowerCase(Locale.ROOT)) {
      case "true":
      case "1":
      case "1.0":
        return true;
      case "false":
      case "0":
      case "0.0":
        return false;
      default:
        throw wrong(name, "true or false");
    }
  }

  @Override
  public String getFile(String name) {
    return home().pathOf(getString(name));
  }

  @Override
  public int getColor(String name) {
    String text = getString(name).trim();
    if (!text.isEmpty() && !Colors.isColor(text)) {
      throw wrong(name, "a colour");
    }
    return Colors.parse(text, 0);
  }

  @Override
  public int getColor(String name, int fallback) {
    return getString(name, "").isEmpty() ? fallback : getColor(name);
  }

  @Override
  public List<@Nullable Object> getList(String name) {
    String key = keyOf(name);
    Object value = key == null ? Collections.emptyList() : values.get(key);
    if (!(value instanceof List)) {
      throw wrong(name, "a list");
    }
    return shownList((List<?>) value);
  }

  @Override
  public LevelProperties getGroup(String name) {
    Object value = required(name);
    if (!(value instanceof Values)) {
      throw wrong(name, "a group of values");
    }
    return (Values) value;
  }

  private double number(String name, String kind) {
    Object value = required(name);
    try {
      return value instanceof Number
          ? ((Number) value).doubleValue()
          : Double.parseDouble(value.toString());
    } catch (NumberFormatException e) {
      throw wrong(name, kind);
    }
  }

  private Object required(String name) {
    Object value = get(name);
    if (value == null) {
      throw error(
          "has no value for \""
              + name
              + "\"."
              + Names.hint(name, values.keySet())
              + " Set it in the editor, or give the getter a fallback.");
    }
    return value;
  }

  private LevelException wrong(String name, String kind) {
    return error(
        "has \""
            + get(name)
            + "\" for \""
            + name
            + "\", where the game wants "
            + kind
            + ". Change it in the editor.");
  }

  /** The level that has these values. */
  Info home() {
    return requireNonNull(owner).home();
  }

  /** A refusal that starts with the place and name of what has these values. */
  LevelException error(String predicate) {
    return requireNonNull(owner).error(predicate);
  }

  @Override
  public String toString() {
    return values.toString();
  }
}
