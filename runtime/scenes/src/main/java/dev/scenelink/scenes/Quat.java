package dev.scenelink.scenes;

/** A rotation, as a quaternion. Components may have fields of this type. */
public record Quat(float x, float y, float z, float w) {
  /** No rotation. */
  public static final Quat IDENTITY = new Quat(0, 0, 0, 1);
}
