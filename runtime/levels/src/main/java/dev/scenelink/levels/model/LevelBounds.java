package dev.scenelink.levels.model;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An upright rectangle in pixels, with y pointing down. */
public final class LevelBounds {
  private final float x;
  private final float y;
  private final float width;
  private final float height;

  /** A rectangle whose top left corner is at {@code x} and {@code y}. */
  public LevelBounds(double x, double y, double width, double height) {
    this.x = (float) x + 0f; // Adding 0 makes -0 equal to 0.
    this.y = (float) y + 0f;
    this.width = (float) width;
    this.height = (float) height;
  }

  /** The left edge. */
  public float x() {
    return x;
  }

  /** The top edge. */
  public float y() {
    return y;
  }

  /** The width. */
  public float width() {
    return width;
  }

  /** The height. */
  public float height() {
    return height;
  }

  private float[] numbers() {
    return new float[] {x, y, width, height};
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LevelBounds
        && Arrays.equals(numbers(), ((LevelBounds) other).numbers());
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(numbers());
  }

  @Override
  public String toString() {
    return width + " by " + height + " at " + x + ", " + y;
  }
}
