package dev.scenelink.runtime.generated;

/**
 * Fills the {@code @LevelProperty} fields that one class declares. Inherited ones belong to the
 * class that declares them.
 */
public abstract class LevelFields {
  private final Class<?> holder;

  /** For the fields that this class declares. */
  protected LevelFields(Class<?> holder) {
    this.holder = holder;
  }

  /** The class that declares the fields. */
  public final Class<?> holder() {
    return holder;
  }

  /** Sets the fields that {@code in} has, and leaves the others as they are. */
  public abstract void fill(Object target, FieldReader in);
}
