package dev.scenelink.levels.internal.tiled;

import dev.scenelink.levels.model.LevelBounds;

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
    tileWidth = (long) map.number("tilewidth", 0);
    tileHeight = (long) map.number("tileheight", 0);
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
    return (long) map.number("height", 0);
  }

  /** The y of an object at the end of the last row. */
  float floor() {
    return projection.equals(Projection.NONE) ? stated().height() : (float) (rows() * tileHeight);
  }

  /** What the map's cells cover in the picture. Of an infinite map, those that are painted. */
  LevelBounds extent() {
    long[] cells = {Long.MAX_VALUE, Long.MAX_VALUE, Long.MIN_VALUE, Long.MIN_VALUE};
    if (map.flag("infinite", false)) {
      addChunks(map, cells);
    }
    return cells[0] < cells[2]
        ? ofCells(cells[0], cells[1], cells[2] - cells[0], cells[3] - cells[1])
        : stated();
  }

  /** What the map's stated columns and rows cover. */
  LevelBounds stated() {
    return ofCells(0, 0, (long) map.number("width", 0), rows());
  }

  /** Widens the left, top, right and bottom of {@code cells}. */
  private static void addChunks(TiledNode parent, long[] cells) {
    for (TiledNode layer : parent.layers()) {
      for (TiledNode chunk : layer.chunks()) {
        double x = chunk.optional("x", 0);
        double y = chunk.optional("y", 0);
        double right = x + chunk.optional("width", 0);
        double bottom = y + chunk.optional("height", 0);
        cells[0] = Math.min(cells[0], (long) Math.floor(x / BLOCK) * BLOCK);
        cells[1] = Math.min(cells[1], (long) Math.floor(y / BLOCK) * BLOCK);
        cells[2] = Math.max(cells[2], (long) Math.ceil(right / BLOCK) * BLOCK);
        cells[3] = Math.max(cells[3], (long) Math.ceil(bottom / BLOCK) * BLOCK);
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
    long side = orientation.equals("hexagonal") ? (long) map.optional("hexsidelength", 0) : 0;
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
