package dev.scenelink.levels.internal.tiled;

import dev.scenelink.levels.model.LevelBounds;

/**
 * How Tiled draws a map of some orientation. The places of objects are pixels of that picture,
 * except in isometric and oblique maps, where they run along the grid's slanted axes.
 */
final class Projection {
  /** An infinite map grows by blocks of this many cells each way. */
  private static final int BLOCK = 16;

  final boolean isometric;

  private final TiledNode map;
  private final String orientation;
  private final long tileWidth;
  private final long tileHeight;

  /** The picture's x is {@code origin + xx * x + xy * y}, and its y is {@code yx * x + yy * y}. */
  private double origin;

  private double xx = 1;
  private double xy;
  private double yx;
  private double yy = 1;

  Projection(TiledNode map) {
    this.map = map;
    orientation = map.text("orientation", "orthogonal");
    tileWidth = (long) map.number("tilewidth", 0);
    tileHeight = (long) map.number("tileheight", 0);
    isometric = orientation.equals("isometric");
    if (tileWidth > 0 && tileHeight > 0 && isometric) {
      origin = half((long) map.number("height", 0) * tileWidth);
      xx = tileWidth / 2.0 / tileHeight;
      xy = -xx;
      yx = 0.5;
      yy = 0.5;
    } else if (tileWidth > 0 && tileHeight > 0 && orientation.equals("oblique")) {
      xy = map.optional("skewx", 0) / tileHeight;
      yx = map.optional("skewy", 0) / tileWidth;
    }
  }

  double pictureX(double x, double y) {
    return origin + xx * x + xy * y;
  }

  double pictureY(double x, double y) {
    return yx * x + yy * y;
  }

  /** The step along the objects' axes that moves this far in the picture, as a layer's offset. */
  double[] step(double right, double down) {
    double area = xx * yy - xy * yx;
    return area == 0
        ? new double[] {right, down}
        : new double[] {(yy * right - xy * down) / area, (xx * down - yx * right) / area};
  }

  /** What the corners cover in the picture. They are x and y in turn, relative to a place. */
  LevelBounds around(double x, double y, float... corners) {
    double left = pictureX(x, y);
    double top = pictureY(x, y);
    double right = left;
    double bottom = top;
    for (int i = 0; i < corners.length; i += 2) {
      double across = pictureX(x + corners[i], y + corners[i + 1]);
      double down = pictureY(x + corners[i], y + corners[i + 1]);
      left = i == 0 ? across : Math.min(left, across);
      top = i == 0 ? down : Math.min(top, down);
      right = i == 0 ? across : Math.max(right, across);
      bottom = i == 0 ? down : Math.max(bottom, down);
    }
    return new LevelBounds(left, top, right - left, bottom - top);
  }

  LevelBounds aroundBox(double x, double y, float width, float height) {
    return around(x, y, 0, 0, width, 0, width, height, 0, height);
  }

  /** What the map's cells cover in the picture. Of an infinite map, those that are painted. */
  LevelBounds extent() {
    long[] cells = {Long.MAX_VALUE, Long.MAX_VALUE, Long.MIN_VALUE, Long.MIN_VALUE};
    if (map.flag("infinite", false)) {
      addChunks(map, cells);
    }
    return cells[0] < cells[2]
        ? ofCells(cells[0], cells[1], cells[2] - cells[0], cells[3] - cells[1])
        : grid();
  }

  /** What the map's stated columns and rows cover. */
  LevelBounds grid() {
    return ofCells(0, 0, (long) map.number("width", 0), (long) map.number("height", 0));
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
          origin + half((x - y - rows) * tileWidth),
          half((x + y) * tileHeight),
          half((columns + rows) * tileWidth),
          half((columns + rows) * tileHeight));
    } else if (!orientation.equals("staggered") && !orientation.equals("hexagonal")) {
      return aroundBox(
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
