package dev.scenelink.scenes.generated;

import dev.scenelink.runtime.LinkException;

/**
 * The codec of a {@code @SceneComponent} class.
 *
 * @param <T> the class
 */
public abstract class ComponentCodec<T> extends ClassCodec<T> {
  private static final int NEWEST_CONTRACT = 2;

  private final String id;

  /** Refuses code that was generated for a later contract than this module knows. */
  protected ComponentCodec(int contract, String id, Class<T> type) {
    super(type);
    if (contract > NEWEST_CONTRACT) {
      throw new LinkException(
          ("The codec of %s was generated for contract %s, and this scenelink-scenes knows"
                  + " contracts up to %s. Use one at least as new as the scenelink-processor.")
              .formatted(type.getName(), contract, NEWEST_CONTRACT));
    }
    this.id = id;
  }

  /** The name by which scene files know the class. */
  public final String id() {
    return id;
  }
}
