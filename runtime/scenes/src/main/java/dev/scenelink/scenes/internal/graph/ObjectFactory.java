package dev.scenelink.scenes.internal.graph;

import dev.scenelink.scenes.GameObject;
import org.jspecify.annotations.Nullable;

/**
 * Supplies an engine's own objects while a scene is read. It is called on the reading thread. If
 * the file is then refused, what it supplied is dropped.
 */
public interface ObjectFactory {
  /** Makes no entities, and calls the components' constructors. */
  ObjectFactory PLAIN = new ObjectFactory() {};

  /**
   * A new {@linkplain GraphAccess#setEntity entity} for one object of the file, or null for none.
   * Fields that can hold it, and link records, get it in place of the {@link GameObject}.
   */
  default @Nullable Object newEntity() {
    return null;
  }

  /**
   * A fresh instance of exactly this {@code @SceneComponent} class, such as one from a pool, or
   * null to have its constructor called.
   */
  default <T> @Nullable T newComponent(Class<T> type) {
    return null;
  }
}
