package dev.scenelink.levels.internal.content;

/** A value that the editor itself knows to be a reference to an object. */
public final class Pointer {
  /** An entity's iid, or a Tiled object's number. */
  public final Object id;

  public Pointer(Object id) {
    this.id = id;
  }

  @Override
  public String toString() {
    return id.toString();
  }
}
