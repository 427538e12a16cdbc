package dev.scenelink.levels.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The objects of one level, as its file had them when it was read. */
public interface LevelContent {
  /** The level's names and place. */
  LevelInfo info();

  /**
   * In pixels, as the editor draws the level, or in metres for glTF. An infinite Tiled map has the
   * size that its file states, and the bounds of its {@link #root} are what is painted.
   */
  float width();

  /** See {@link #width}. */
  float height();

  /**
   * The level itself as an object, with its fields in LDtk, the map's properties in Tiled, or the
   * scene's custom properties in Blender. Its id is empty.
   */
  LevelObject root();

  /** The entities, objects or nodes, in the order of the file. The root is not among them. */
  List<LevelObject> objects();

  /** The layers from the bottom up, with each group before its layers. A glTF file has none. */
  List<LevelLayer> layers();

  /** The first layer with this name, or else with this name in any case. It is null if none has. */
  @Nullable LevelLayer layer(String name);

  /**
   * The values of the LDtk IntGrid layer with this name, ignoring case. The first call reads them
   * from the file.
   *
   * @throws LevelException if the level has no such layer
   */
  LevelGrid grid(String layer);

  /** The objects with this id, or else those with this name. In Tiled a number is always an id. */
  List<LevelObject> find(String idOrName);

  /**
   * Says why {@link #find} does not give exactly one object, with the nearest name or the list of
   * those found. It is null if there is exactly one.
   */
  @Nullable String problemOf(String idOrName);

  /** What was amiss and did not stop the reading, such as a missing tileset. */
  List<LevelException> warnings();
}
