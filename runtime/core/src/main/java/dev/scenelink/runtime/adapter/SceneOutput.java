package dev.scenelink.runtime.adapter;

import dev.scenelink.runtime.SaveGuard;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Writes scenes in one file format, for {@link LinkedScenes#save}. */
public interface SceneOutput {
  /**
   * Writes a scene with its {@link LiveScene#records} and notes. The links that those hold are
   * empty for the length of this call. Pass every other reference to the guard.
   */
  void write(LiveScene scene, SaveGuard guard) throws IOException;

  /**
   * Called once all writes have succeeded. A scene may have been written twice. Replace the files
   * here, and then give the members their new {@linkplain Member#setOrigin origins}.
   */
  default void commit() throws IOException {}

  /** Whether the scenes count as saved afterwards. Their progress is then in their files. */
  default boolean replacesFiles() {
    return true;
  }

  /**
   * A value that is equal for all the names of a file: where a scene of this save goes, or the file
   * of another loaded scene. A save is refused if it would replace one scene with another.
   */
  default @Nullable Object fileOf(LiveScene scene) throws IOException {
    return null;
  }

  /** Whether the format itself stores a link field's value if that is in the same scene. */
  default boolean storesReferences() {
    return false;
  }

  /** Whether an object or part is written. */
  default boolean stores(Object object) {
    return true;
  }

  /** The id of the scene that an object is in, if the engine knows one that is not loaded. */
  default @Nullable String unloadedSceneOf(Object object) {
    return null;
  }
}
