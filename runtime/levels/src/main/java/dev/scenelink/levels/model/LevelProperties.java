package dev.scenelink.levels.model;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The values that a designer gave an object, inherited ones included. A name is matched exactly, or
 * else ignoring case. A getter throws {@link LevelException} if the value is of another kind.
 */
public interface LevelProperties {
  /** The names of the properties that have a value. */
  Set<String> names();

  /** Whether a property has a value. An LDtk field that is null has none. */
  boolean has(String name);

  /**
   * A {@code String}, {@code Boolean}, {@code Long}, {@code Double}, {@code List} of such values or
   * {@code LevelProperties}; or null if there is none.
   */
  @Nullable Object get(String name);

  /** A text, colour, file or enum value, or a number as text. The property must have a value. */
  String getString(String name);

  /** Like {@link #getString(String)}, with a fallback for a property that has no value. */
  String getString(String name, String fallback);

  /** A whole number. The property must have a value. */
  int getInt(String name);

  /** Like {@link #getInt(String)}, with a fallback for a property that has no value. */
  int getInt(String name, int fallback);

  /** A number. The property must have a value. */
  float getFloat(String name);

  /** Like {@link #getFloat(String)}, with a fallback for a property that has no value. */
  float getFloat(String name, float fallback);

  /** A flag, which is false if it has no value. Blender's 0 and 1 are flags too. */
  boolean getBoolean(String name);

  /** Like {@link #getBoolean(String)}, with a fallback for a property that has no value. */
  boolean getBoolean(String name, boolean fallback);

  /**
   * The path of a file as {@link LevelFiles} takes it, or empty. The property must have a value.
   */
  String getFile(String name);

  /** A colour as {@code 0xAARRGGBB}. The property must have a value; Tiled's unset colour is 0. */
  int getColor(String name);

  /** Like {@link #getColor(String)}, with a fallback for a colour that is absent or unset. */
  int getColor(String name, int fallback);

  /** An array or list, which is empty if it has no value. An LDtk array may hold nulls. */
  List<@Nullable Object> getList(String name);

  /**
   * The members of a Tiled class, an LDtk point or tile, or a JSON object. It must have a value.
   */
  LevelProperties getGroup(String name);
}
