package dev.scenelink.scenes.internal.files;

import dev.scenelink.runtime.adapter.KnownFiles;
import dev.scenelink.scenes.Scene;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Finds a {@code .scene} file by its scene's id.
 *
 * @param <F> a file
 */
public abstract class KnownScenes<F> extends KnownFiles<F> {
  /** Reads the scene with this id, or returns null if no file is found that has it. */
  public final @Nullable Scene find(String id) throws IOException {
    for (F file : candidatesFor(id)) {
      Scene scene = readIfThere(file);
      if (scene != null && scene.id().equals(id)) {
        return scene;
      }
    }
    return null;
  }

  /** Reads a file, or returns null if there is none. */
  protected abstract @Nullable Scene readIfThere(F file) throws IOException;
}
