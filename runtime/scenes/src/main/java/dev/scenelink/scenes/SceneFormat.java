package dev.scenelink.scenes;

import dev.scenelink.scenes.internal.format.SceneBytes;
import dev.scenelink.scenes.internal.format.SceneText;
import dev.scenelink.scenes.internal.graph.ObjectFactory;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/**
 * Turns {@code .scene} files into scenes that are not loaded. It touches no manager and keeps no
 * state, so any thread may use it.
 *
 * <p>Reading throws a {@link SceneFormatException} for a malformed file. It logs each of the {@link
 * Scene#warnings} to the {@code System.Logger} named {@code dev.scenelink.scenes}.
 */
public final class SceneFormat {
  final SceneBytes bytes;

  SceneFormat(SceneBytes bytes) {
    this.bytes = bytes;
  }

  /** Reads a file, which is then the one that the scene is saved to. */
  public Scene read(Path file) throws IOException {
    Scene scene = bytes.read(SceneText.readBytes(file), file.toString(), ObjectFactory.PLAIN);
    scene.file = file;
    scene.history.baseline.setFile(file);
    return scene;
  }

  /** Reads a stream to its end, and leaves it open. Messages call it {@code name}. */
  public Scene read(InputStream in, String name) throws IOException {
    return bytes.read(SceneText.readBytes(in, name), name, ObjectFactory.PLAIN);
  }
}
