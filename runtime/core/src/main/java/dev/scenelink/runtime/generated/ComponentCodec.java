package dev.scenelink.runtime.generated;

/**
 * The codec of a {@code @SceneComponent} class.
 *
 * @param <T> the class
 */
public abstract class ComponentCodec<T> extends ClassCodec<T> {
  private final String id;

  /** A codec for the class that scene files know by this id. */
  protected ComponentCodec(String id, Class<T> type) {
    super(type);
    this.id = id;
  }

  /** The name by which scene files know the class. */
  public final String id() {
    return id;
  }
}
