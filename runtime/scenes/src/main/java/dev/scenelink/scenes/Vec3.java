package dev.scenelink.scenes;

/** A position or a scale. Components may have fields of this type. */
public record Vec3(float x, float y, float z) {
  /** The position of a new object. */
  public static final Vec3 ZERO = new Vec3(0, 0, 0);

  /** The scale of a new object. */
  public static final Vec3 ONE = new Vec3(1, 1, 1);
}
