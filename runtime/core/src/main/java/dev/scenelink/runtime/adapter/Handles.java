package dev.scenelink.runtime.adapter;

import org.jspecify.annotations.Nullable;

/** Implemented beside {@link SceneEngine} by an engine whose fields refer to objects by number. */
public interface Handles {
  /** The {@code int} by which fields refer to an object, or -1 if it has none. */
  int handleOf(Object object);

  /** The object that has this handle, or that had it last. */
  @Nullable Object objectOf(int handle);
}
