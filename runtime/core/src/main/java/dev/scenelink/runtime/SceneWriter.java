package dev.scenelink.runtime;

import java.io.IOException;

/**
 * Writes a scene in its engine's format, in place of an adapter's own.
 *
 * @param <S> the engine's scene
 */
public interface SceneWriter<S> {
  /**
   * Writes the scene with its stored records. For the length of this call its links into other
   * scenes are empty, so any reference into another scene is a mistake, which {@code guard} finds.
   * Replace the old file in one step, and only once the whole scene has been serialized.
   */
  void write(S scene, SaveGuard guard) throws IOException;

  /**
   * Called once, after all writes of a save have succeeded. A writer of several files should only
   * stage them in {@link #write} and replace them here, in the same order, so that a refused save
   * replaces none. A scene may be written twice. The scenes count as saved only if this returns.
   */
  default void commit() throws IOException {}

  /** Return false if this writes only a copy, after which the scenes still need saving. */
  default boolean replacesFiles() {
    return true;
  }
}
