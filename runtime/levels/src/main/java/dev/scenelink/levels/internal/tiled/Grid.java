package dev.scenelink.levels.internal.tiled;

import dev.scenelink.levels.internal.content.Tiling;
import dev.scenelink.levels.internal.text.Decimals;
import dev.scenelink.levels.model.LevelBounds;
import java.util.function.IntToDoubleFunction;

/** How Tiled lays out the cells of a map of some orientation. */
final class Grid {
  /** An infinite map grows by blocks of this many cells each way. */
  private static final int BLOCK = 16;

  final boolean isometric;
  final Projection projection;

  private final TiledNode map;
  private final String orientation;
  private final long tileWidth;
  private final long tileHeight;

  Grid(TiledNode map) {
    this.map = map;
    orientation = map.text("orientation", "orthogonal");
    tileWidth = Decimals.toLong(map.number("tilewidth", 0));
    tileHeight = Decimals.toLong(map.number("tileheight", 0));
    isometric = orientation.equals("isometric");
    boolean hasCells = tileWidth > 0 && tileHeight > 0;
    if (hasCells && isometric) {
      double origin = half(rows() * tileWidth);
      double across = tileWidth / 2.0 / tileHeight;
      projection = new Projection(origin, across, -across, 0.5, 0.5);
    } else if (hasCells && orientation.equals("oblique")) {
      double skewX = map.optional("skewx", 0) / tileHeight;
      projection = new Projection(0, 1, skewX, map.optional("skewy", 0) / tileWidth, 1);
    } else {
      projection = Projection.NONE;
    }
  }

  private long rows() {
    return Decimals.toLong(map.number("height", 0));
  }

  /** The y of an object at the end of the last row. */
  float floor() {
    return projection.equals(Projection.NONE) ? stated().height() : (float) (rows() * tileHeight);
  }

  /** What the map's cells cover in the picture. Of an infinite map, those that are painted. */
  LevelBounds extent() {
    return ofCells(cells());
  }

  /** The first column and row, and how many there are of each. */
  private long[] cells() {
    long[] cells = {Long.MAX_VALUE, Long.MAX_VALUE, Long.MIN_VALUE, Long.MIN_VALUE};
    if (map.flag("infinite", false)) {
      addChunks(map, cells);
    }
    return cells[0] < cells[2]
        ? new long[] {cells[0], cells[1], cells[2] - cells[0], cells[3] - cells[1]}
        : new long[] {0, 0, Decimals.toLong(map.number("width", 0)), rows()};
  }

  private LevelBounds ofCells(long[] cells) {
    return ofCells(cells[0], cells[1], cells[2], cells[3]);
  }

  /** What warps need to know. It keeps nothing of the file. */
  Tiling tiling() {
    long[] cells = cells();
    Tiling tiling = new Tiling();
    tiling.cells = new LevelBounds(cells[0], cells[1], cells[2], cells[3]);
    tiling.cellWidth = tiling.columnStep = (float) (isometric ? tileHeight : tileWidth);
    tiling.cellHeight = tiling.rowStep = (float) tileHeight;
    Projection view = projection;
    tiling.view = box -> view.aroundBox(box.x(), box.y(), box.width(), box.height());
    tiling.hasDiamonds = orientation.equals("staggered");
    if (!tiling.hasDiamonds && !orientation.equals("hexagonal")) {
      double width = tiling.cellWidth;
      double height = tiling.cellHeight;
      tiling.pixels =
          new LevelBounds(cells[0] * width, cells[1] * height, cells[2] * width, cells[3] * height);
      return tiling;
    }
    long side = tiling.hasDiamonds ? 0 : Decimals.toLong(map.optional("hexsidelength", 0));
    int shifted = map.text("staggerindex", "odd").equals("even") ? 0 : 1;
    boolean columnsShift = map.text("staggeraxis", "y").equals("x");
    double half = half(columnsShift ? tileHeight : tileWidth);
    IntToDoubleFunction shift = line -> (line & 1) == shifted ? half : 0;
    if (columnsShift) {
      tiling.shiftOfColumn = shift;
      tiling.columnStep = (float) (half(tileWidth - side) + side);
      tiling.rowStep = (float) (2 * half);
    } else {
      tiling.shiftOfRow = shift;
      tiling.rowStep = (float) (half(tileHeight - side) + side);
      tiling.columnStep = (float) (2 * half);
    }
    tiling.pixels = ofCells(cells);
    return tiling;
  }

  /** What the map's stated columns and rows cover. */
  LevelBounds stated() {
    return ofCells(0, 0, Decimals.toLong(map.number("width", 0)), rows());
  }

  /** Widens the left, top, right and bottom of {@code cells}. */
  private static void addChunks(TiledNode parent, long[] cells) {
    for (TiledNode layer : parent.layers()) {
      for (TiledNode chunk : layer.chunks()) {
        double x = chunk.optional("x", 0);
        double y = chunk.optional("y", 0);
        double right = x + chunk.optional("width", 0);
        double bottom = y + chunk.optional("height", 0);
        cells[0] = Math.min(cells[0], Decimals.toLong(Math.floor(x / BLOCK)) * BLOCK);
        cells[1] = Math.min(cells[1], Decimals.toLong(Math.floor(y / BLOCK)) * BLOCK);
        cells[2] = Math.max(cells[2], Decimals.toLong(Math.ceil(right / BLOCK)) * BLOCK);
        cells[3] = Math.max(cells[3], Decimals.toLong(Math.ceil(bottom / BLOCK)) * BLOCK);
      }
      addChunks(layer, cells);
    }
  }

  private LevelBounds ofCells(long x, long y, long columns, long rows) {
    if (isometric) {
      return new LevelBounds(
          half(rows() * tileWidth) + half((x - y - rows) * tileWidth),
          half((x + y) * tileHeight),
          half((columns + rows) * tileWidth),
          half((columns + rows) * tileHeight));
    } else if (!orientation.equals("staggered") && !orientation.equals("hexagonal")) {
      return projection.aroundBox(
          (double) x * tileWidth,
          (double) y * tileHeight,
          (float) (columns * tileWidth),
          (float) (rows * tileHeight));
    }
    long side =
        orientation.equals("hexagonal") ? Decimals.toLong(map.optional("hexsidelength", 0)) : 0;
    if (map.text("staggeraxis", "y").equals("x")) {
      double[] across = interlocked(x, columns, tileWidth, side);
      double[] down = shifted(y, rows, tileHeight, columns);
      return new LevelBounds(across[0], down[0], across[1], down[1]);
    }
    double[] across = shifted(x, columns, tileWidth, rows);
    double[] down = interlocked(y, rows, tileHeight, side);
    return new LevelBounds(across[0], down[0], across[1], down[1]);
  }

  /** The start and length of lines of cells whose points reach into the next line. */
  private static double[] interlocked(long first, long lines, long size, long side) {
    double point = half(size - side);
    return new double[] {first * (point + side), lines * (point + side) + point};
  }

  /** The start and length of those lines, of which every other is shifted by half a cell. */
  private static double[] shifted(long first, long cells, long size, long lines) {
    double half = half(size);
    return new double[] {first * 2 * half, cells * 2 * half + (lines > 1 ? half : 0)};
  }

  /** Tiled halves in whole pixels. */
  private static double half(long pixels) {
    long half = pixels / 2;
    return (double) half;
  }
}
