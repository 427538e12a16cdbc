package dev.scenelink.levels.model;

import dev.scenelink.runtime.adapter.Landmark;

/**
 * Where a warp leads: a Tiled map, and a cell of it if the warp names one. Declare the field as in
 * {@code @CrossSceneReference Link<LevelPlace> to}. Two places are equal if their addresses are.
 */
public interface LevelPlace extends Landmark {
  /** The map. */
  LevelInfo level();

  /** Whether the warp names a cell or a pixel. If it names only the map, all four numbers are 0. */
  boolean hasCell();

  /** The cell's column, as Tiled counts it. */
  int column();

  /** The cell's row, as Tiled counts it: from the top. */
  int row();

  /** The pixel, or the cell's top left corner, as {@link LevelObject#x} would have it. */
  float x();

  /** See {@link #x}. It grows downwards. */
  float y();
}
