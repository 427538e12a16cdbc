package dev.scenelink.levels.internal.ldtk;

import dev.scenelink.levels.internal.content.Painting.Sheet;
import dev.scenelink.levels.model.LevelBounds;
import dev.scenelink.levels.model.LevelGrid;

/** The values of one IntGrid layer, row by row. */
final class IntGrid implements LevelGrid {
  private final Sheet layer;
  private final int[] values;

  IntGrid(Sheet layer, int[] values) {
    this.layer = layer;
    this.values = values;
  }

  @Override
  public int columns() {
    return layer.columns;
  }

  @Override
  public int rows() {
    return layer.rows;
  }

  @Override
  public int get(int x, int y) {
    return x < 0 || y < 0 || x >= columns() || y >= rows() ? 0 : values[y * columns() + x];
  }

  @Override
  public LevelBounds bounds(int x, int y) {
    double size = layer.cellSize;
    return new LevelBounds(layer.offsetX + x * size, layer.offsetY + y * size, size, size);
  }

  @Override
  public String toString() {
    return "IntGrid \"" + layer.name + "\" of " + columns() + " by " + rows();
  }
}
