package dev.scenelink.levels.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The objects of one level, as its file had them when it was read. */
public interface LevelContent {
  /** The level's names and place. */
  LevelInfo info();

  /** In pixels. For a Tiled map it is the columns times the tile width, and for glTF it is 0. */
  float width();

  /** In pixels. For a Tiled map it is the rows times the tile height, and for glTF it is 0. */
  float height();

  /**
   * The level itself as an object, with its fields in LDtk, the map's properties in Tiled, or the
   * scene's custom properties in Blender. Its id is empty.
   */
  LevelObject root();

  /** The entities, objects or nodes, in the order of the file. The root is not among them. */
  List<LevelObject> objects();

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
