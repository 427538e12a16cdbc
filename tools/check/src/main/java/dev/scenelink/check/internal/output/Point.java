package dev.scenelink.check.internal.output;

/** A point of the drawing. */
record Point(double x, double y) {
  Point movedBy(double dx, double dy) {
    return new Point(x + dx, y + dy);
  }
}
