package dev.scenelink.runtime;

import org.jspecify.annotations.Nullable;

/** Stops a save from copying an object of another scene. Implemented only by SceneLink. */
public interface SaveGuard {
  /**
   * Call this for each reference that is about to be written.
   *
   * @param holder the object of the scene that is being written
   * @param field the name of the field that holds {@code value}
   * @throws LinkException if {@code value} belongs to another scene
   */
  void check(Object holder, String field, @Nullable Object value);

  /** Whether {@code useDerivedIds} is on, so that all written must be repeatable. */
  default boolean derivesIds() {
    return false;
  }
}
