package dev.scenelink.scenes;

import static java.util.Objects.requireNonNull;

/**
 * Where a {@link GameObject} is, relative to its parent. SceneLink stores these values and does no
 * arithmetic on them, so they stay the same when the object gets another parent.
 */
public final class Transform {
  private final GameObject gameObject;
  private Vec3 position = Vec3.ZERO;
  private Quat rotation = Quat.IDENTITY;
  private Vec3 scale = Vec3.ONE;

  Transform(GameObject gameObject) {
    this.gameObject = gameObject;
  }

  /** The object that this transform places. */
  public GameObject gameObject() {
    return gameObject;
  }

  /** The position, at first {@link Vec3#ZERO}. */
  public Vec3 position() {
    return position;
  }

  /** Sets the position. */
  public void setPosition(Vec3 position) {
    this.position = requireNonNull(position, "position");
  }

  /** The rotation, at first {@link Quat#IDENTITY}. */
  public Quat rotation() {
    return rotation;
  }

  /** Sets the rotation. */
  public void setRotation(Quat rotation) {
    this.rotation = requireNonNull(rotation, "rotation");
  }

  /** The scale, at first {@link Vec3#ONE}. */
  public Vec3 scale() {
    return scale;
  }

  /** Sets the scale. */
  public void setScale(Vec3 scale) {
    this.scale = requireNonNull(scale, "scale");
  }

  @Override
  public String toString() {
    return gameObject.path() + " (Transform)";
  }
}
