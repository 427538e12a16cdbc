package dev.scenelink.levels.internal.typed;

import dev.scenelink.levels.internal.content.Values;
import dev.scenelink.levels.internal.text.Colors;
import dev.scenelink.levels.internal.text.Names;
import dev.scenelink.levels.model.LevelProperties;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What an editor's value means for each kind of field, so that the game and the check agree. A
 * value is raw, or as {@link LevelProperties#get} gives it. Each method returns null if it does not
 * fit. Text fits wherever it spells a value, since that is Tiled's type for a new property.
 */
public final class EditorValues {
  private static final Pattern DECIMAL =
      Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");
  private static final String[] AXES = {"x", "y", "z"};
  private static final String[] CHANNELS = {"r", "g", "b", "a"};

  private EditorValues() {}

  /** A whole number within the limits. */
  public static @Nullable Long whole(@Nullable Object value, long min, long max) {
    Number number = asNumber(value);
    if (number == null) {
      return null;
    }
    double real = number.doubleValue();
    boolean exact = number instanceof Long || (real % 1 == 0 && Math.abs(real) < 0x1p63);
    long whole = exact ? number.longValue() : 0;
    return exact && whole >= min && whole <= max ? whole : null;
  }

  /** A finite number. */
  public static @Nullable Double number(@Nullable Object value) {
    Number number = asNumber(value);
    return number != null && Math.abs(number.doubleValue()) <= Double.MAX_VALUE
        ? number.doubleValue()
        : null;
  }

  private static @Nullable Number asNumber(@Nullable Object value) {
    if (!(value instanceof String)) {
      return value instanceof Number ? (Number) value : null;
    }
    String text = ((String) value).trim();
    if (!DECIMAL.matcher(text).matches()) {
      return null;
    }
    try {
      return Long.valueOf(text);
    } catch (NumberFormatException notWhole) {
      return Double.valueOf(text);
    }
  }

  /** True or false. Blender's 0 and 1 are flags too. */
  public static @Nullable Boolean flag(@Nullable Object value) {
    if (value instanceof Boolean) {
      return (Boolean) value;
    }
    String word = value instanceof String ? ((String) value).trim() : "";
    if (word.equalsIgnoreCase("true") || word.equalsIgnoreCase("false")) {
      return Boolean.valueOf(word);
    }
    Long bit = whole(value, 0, 1);
    return bit == null ? null : bit == 1;
  }

  /** A text, or a number or flag as text. */
  public static @Nullable String text(@Nullable Object value) {
    return value instanceof String || value instanceof Number || value instanceof Boolean
        ? value.toString()
        : null;
  }

  /** The one of these names that the value is: exactly, or else ignoring case and spaces around. */
  public static @Nullable String choice(@Nullable Object value, Collection<String> names) {
    if (!(value instanceof String)) {
      return null;
    } else if (names.contains(value)) {
      return (String) value;
    }
    String folded = Names.fold(((String) value).trim());
    List<String> alike = new ArrayList<>(names);
    alike.removeIf(name -> !Names.fold(name).equals(folded));
    return alike.size() == 1 ? alike.get(0) : null;
  }

  /**
   * A colour's r, g, b and a, from 0 to 1: from {@code #aarrggbb}, or from Blender's 3 or 4
   * numbers.
   */
  public static @Nullable Map<String, Object> color(@Nullable Object value) {
    List<Object> rgba = new ArrayList<>();
    if (value instanceof String && Colors.isColor(((String) value).trim())) {
      int argb = Colors.parse(((String) value).trim(), 0);
      for (int shift : new int[] {16, 8, 0, 24}) {
        rgba.add(((argb >> shift) & 0xff) / 255.0);
      }
    } else if (value instanceof List) {
      rgba.addAll((List<?>) value);
      if (rgba.size() == 3) {
        rgba.add(1.0);
      }
    }
    return numbers(rgba, CHANNELS, 4);
  }

  /**
   * A point's x, y and, with 3 axes, z: from LDtk's cell, from a class that has some of those
   * members, or from that many numbers.
   */
  public static @Nullable Map<String, ?> point(@Nullable Object value, int axes) {
    Map<String, ?> group = members(value);
    if (group == null) {
      return numbers(items(value), AXES, axes);
    } else if (group.containsKey("cx")) {
      return numbers(Arrays.asList(group.get("cx"), group.get("cy")), AXES, 2);
    }
    for (Map.Entry<String, ?> member : group.entrySet()) {
      if (choice(member.getKey(), Arrays.asList(AXES).subList(0, axes)) == null
          || number(member.getValue()) == null) {
        return null;
      }
    }
    return group;
  }

  private static @Nullable Map<String, Object> numbers(
      @Nullable List<?> values, String[] names, int count) {
    if (values == null || values.size() != count) {
      return null;
    }
    Map<String, Object> named = new HashMap<>();
    for (int i = 0; i < count; i++) {
      Number number = asNumber(values.get(i));
      if (number == null) {
        return null;
      }
      named.put(names[i], number);
    }
    return named;
  }

  /** The members of a nested class. An empty text has none. */
  @SuppressWarnings("unchecked") // Readers make only maps with strings for keys.
  public static @Nullable Map<String, ?> members(@Nullable Object value) {
    if (value instanceof Values) {
      return ((Values) value).raw();
    } else if (value instanceof Map) {
      return (Map<String, ?>) value;
    } else if (value instanceof LevelProperties) {
      Map<String, Object> members = new HashMap<>();
      for (String name : ((LevelProperties) value).names()) {
        members.put(name, ((LevelProperties) value).get(name));
      }
      return members;
    }
    return "".equals(value) ? Collections.emptyMap() : null;
  }

  /** The items of a list, or of a text with commas, which is how Tiled writes flags. */
  public static @Nullable List<?> items(@Nullable Object value) {
    if (!(value instanceof String)) {
      return value instanceof List ? (List<?>) value : null;
    }
    List<String> items = new ArrayList<>();
    if (!((String) value).trim().isEmpty()) {
      for (String item : ((String) value).split(",", -1)) {
        items.add(item.trim());
      }
    }
    return items;
  }
}
