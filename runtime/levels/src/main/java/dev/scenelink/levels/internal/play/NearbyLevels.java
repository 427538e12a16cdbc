package dev.scenelink.levels.internal.play;

import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.model.LevelBounds;
import dev.scenelink.levels.model.LevelInfo;
import java.util.ArrayList;
import java.util.List;

/**
 * The placed levels of one world, in cells, so that those near a point are found without the rest.
 */
public final class NearbyLevels {
  private final List<List<LevelInfo>> cells = new ArrayList<>();

  /** The levels that would be in too many cells. */
  private final List<LevelInfo> large = new ArrayList<>();

  private final float left;
  private final float top;
  private final float cellSize;
  private final int columns;
  private final int rows;

  public NearbyLevels(List<LevelInfo> levels) {
    float minX = Float.MAX_VALUE;
    float minY = Float.MAX_VALUE;
    float maxX = -Float.MAX_VALUE;
    float maxY = -Float.MAX_VALUE;
    for (LevelInfo level : levels) {
      LevelBounds box = boxOf(level);
      minX = Math.min(minX, box.x());
      minY = Math.min(minY, box.y());
      maxX = Math.max(maxX, box.x() + box.width());
      maxY = Math.max(maxY, box.y() + box.height());
    }
    // There are about as many cells as levels, even in a world that is one long row.
    float width = levels.isEmpty() ? 0 : maxX - minX;
    float height = levels.isEmpty() ? 0 : maxY - minY;
    int count = Math.max(1, levels.size());
    left = minX;
    top = minY;
    cellSize =
        (float)
            Math.max(
                1e-3,
                Math.max(
                    Math.sqrt((double) width * height / count), Math.max(width, height) / count));
    columns = (int) Math.min(count, width / cellSize) + 1;
    rows = (int) Math.min(count, height / cellSize) + 1;
    for (int i = 0; i < columns * rows; i++) {
      cells.add(new ArrayList<>(0));
    }
    levels.forEach(this::add);
  }

  private static LevelBounds boxOf(LevelInfo level) {
    LevelBounds extent = ((Info) level).extent();
    return new LevelBounds(
        level.x() + extent.x(), level.y() + extent.y(), extent.width(), extent.height());
  }

  private void add(LevelInfo level) {
    LevelBounds box = boxOf(level);
    int firstColumn = column(box.x());
    int lastColumn = column(box.x() + box.width());
    int firstRow = row(box.y());
    int lastRow = row(box.y() + box.height());
    if ((lastColumn - firstColumn + 1L) * (lastRow - firstRow + 1) > 64) {
      large.add(level);
      return;
    }
    for (int row = firstRow; row <= lastRow; row++) {
      for (int column = firstColumn; column <= lastColumn; column++) {
        cells.get(row * columns + column).add(level);
      }
    }
  }

  /** Adds the levels within a distance of a point to a list, some perhaps twice. */
  public void findNear(float x, float y, float distance, List<LevelInfo> found) {
    addNear(large, x, y, distance, found);
    for (int row = row(y - distance); row <= row(y + distance); row++) {
      for (int column = column(x - distance); column <= column(x + distance); column++) {
        addNear(cells.get(row * columns + column), x, y, distance, found);
      }
    }
  }

  private static void addNear(
      List<LevelInfo> levels, float x, float y, float distance, List<LevelInfo> found) {
    for (int i = 0; i < levels.size(); i++) {
      if (levels.get(i).distanceTo(x, y) <= distance) {
        found.add(levels.get(i));
      }
    }
  }

  private int column(float x) {
    return (int) Math.max(0, Math.min(columns - 1, (x - left) / cellSize));
  }

  private int row(float y) {
    return (int) Math.max(0, Math.min(rows - 1, (y - top) / cellSize));
  }
}
