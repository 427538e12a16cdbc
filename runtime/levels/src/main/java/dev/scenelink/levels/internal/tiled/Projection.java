package dev.scenelink.levels.internal.tiled;

import dev.scenelink.levels.model.LevelBounds;

/**
 * Where Tiled's picture of a map shows the places of its objects. They are the same, except in
 * isometric and oblique maps, where places run along the grid's slanted axes.
 */
final class Projection {
  static final Projection NONE = new Projection(0, 1, 0, 0, 1);

  private final double origin;
  private final double xx;
  private final double xy;
  private final double yx;
  private final double yy;

  /** The picture's x is {@code origin + xx * x + xy * y}, and its y is {@code yx * x + yy * y}. */
  Projection(double origin, double xx, double xy, double yx, double yy) {
    this.origin = origin;
    this.xx = xx;
    this.xy = xy;
    this.yx = yx;
    this.yy = yy;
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
    if (equals(NONE) && width >= 0 && height >= 0) {
      return new LevelBounds(x, y, width, height);
    }
    return around(x, y, 0, 0, width, 0, width, height, 0, height);
  }
}
