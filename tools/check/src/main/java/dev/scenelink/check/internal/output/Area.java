package dev.scenelink.check.internal.output;

/** A rectangle of the drawing. */
record Area(double x, double y, double width, double height) {
  double right() {
    return x + width;
  }

  double bottom() {
    return y + height;
  }

  double middleX() {
    return x + width / 2;
  }

  double middleY() {
    return y + height / 2;
  }

  Area movedBy(double dx, double dy) {
    return new Area(x + dx, y + dy, width, height);
  }

  Area union(Area other) {
    double left = Math.min(x, other.x);
    double top = Math.min(y, other.y);
    return new Area(
        left,
        top,
        Math.max(right(), other.right()) - left,
        Math.max(bottom(), other.bottom()) - top);
  }

  boolean overlaps(Area other) {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }

  /** The part that lies within a frame, or the nearest point of the frame. */
  Area within(Area frame) {
    double left = clamp(x, frame.x, frame.right());
    double top = clamp(y, frame.y, frame.bottom());
    return new Area(
        left,
        top,
        clamp(right(), left, frame.right()) - left,
        clamp(bottom(), top, frame.bottom()) - top);
  }

  private static double clamp(double value, double least, double most) {
    return Math.max(least, Math.min(value, most));
  }
}
