package dev.scenelink.scenes;

import dev.scenelink.io.FileBaseline;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.SaveGuard;
import dev.scenelink.runtime.generated.LinkEntry;
import dev.scenelink.scenes.internal.format.SceneDecoder;
import dev.scenelink.scenes.internal.format.SceneEncoder;
import dev.scenelink.scenes.internal.format.SceneText;
import dev.scenelink.scenes.internal.values.ComponentCodecs;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;

/**
 * Turns {@code .scene} files into scenes that are not loaded, and back. It touches no manager and
 * keeps no state, so any thread may use it.
 *
 * <p>Reading throws a {@link SceneFormatException} for a malformed file. It logs each of the {@link
 * Scene#warnings} to the {@code System.Logger} named {@code dev.scenelink.scenes}.
 */
public final class SceneFormat {
  private static final ObjectFactory CONSTRUCTORS = new ObjectFactory() {};

  final ComponentCodecs codecs;

  /**
   * A format for the components of a manager's {@code entries()}. See also {@link Scenes#format}.
   *
   * @throws LinkException if two component classes have one id
   */
  public SceneFormat(List<? extends LinkEntry> entries) {
    this.codecs = new ComponentCodecs(entries);
  }

  /** Reads a file, which is then the one that the scene is saved to. */
  public Scene read(Path file) throws IOException {
    Scene scene = read(SceneText.readBytes(file), file.toString(), CONSTRUCTORS);
    scene.file = file;
    scene.baseline.setFile(file);
    return scene;
  }

  /** Reads a stream to its end, and leaves it open. Messages call it {@code name}. */
  public Scene read(InputStream in, String name) throws IOException {
    return read(in, name, CONSTRUCTORS);
  }

  /** For adapters: reads a stream into an engine's own entities and pooled components. */
  public Scene read(InputStream in, String name, ObjectFactory factory) throws IOException {
    return read(SceneText.readBytes(in, name), name, factory);
  }

  private Scene read(byte[] bytes, String name, ObjectFactory factory) throws IOException {
    SceneDecoder.Result read = SceneDecoder.decode(bytes, name, codecs, factory);
    Scene scene = read.scene();
    scene.baseline =
        new FileBaseline(null, bytes, read.asSaved() ? null : old -> resave(old, name, factory));
    for (String warning : scene.warnings) {
      System.getLogger("dev.scenelink.scenes").log(System.Logger.Level.WARNING, warning);
    }
    return scene;
  }

  /** What a save writes for an untouched scene whose file is laid out in another way. */
  private byte[] resave(byte[] bytes, String name, ObjectFactory factory) throws IOException {
    return write(
        SceneDecoder.decode(bytes, name, codecs, factory).scene(), (holder, field, value) -> {});
  }

  /**
   * For adapters, inside a {@link dev.scenelink.runtime.SceneWriter}: the bytes of a scene with its
   * {@link Scene#records}. Games call {@link Scenes#save(Scene...)}.
   *
   * @throws LinkException if a component has no codec, or refers to something outside the scene
   */
  public byte[] write(Scene scene, SaveGuard guard) {
    return SceneEncoder.encode(scene, scene.id(), codecs, guard);
  }
}
