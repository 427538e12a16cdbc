package dev.scenelink.levels.model;

/** The numbers of an IntGrid layer in LDtk. Cell 0, 0 is at the top left. */
public interface LevelGrid {
  /** The number of cells from left to right. */
  int columns();

  /** The number of cells from top to bottom. */
  int rows();

  /** The value in column {@code x} and row {@code y}. An empty cell, or one outside, has 0. */
  int get(int x, int y);

  /** Where a cell lies in its level, with the layer's offset applied. */
  LevelBounds bounds(int x, int y);
}
