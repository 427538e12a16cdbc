package dev.scenelink.canonicalizer;

import java.io.IOException;
import java.nio.file.Path;

/**
 * Gives a scene or prefab in Unity's text format its canonical form: IDs that follow from the
 * hierarchy, and documents in order of ID. Nothing else changes. Any thread may call any method.
 */
public final class SceneCanonicalizer {
  private SceneCanonicalizer() {}

  /**
   * Returns the canonical form of UTF-8 text, in a new array.
   *
   * @throws MalformedSceneException if the text has none, or is larger than 512 MiB
   */
  public static byte[] canonicalize(byte[] text) {
    return Scanner.scan(text).canonicalBytes();
  }

  /**
   * Rewrites a file in its canonical form, as {@link SafeFiles} does. A failure leaves it intact.
   *
   * @return false if it was canonical already, and so was not written
   * @throws MalformedSceneException if the file has no canonical form, or is larger than 512 MiB
   */
  public static boolean canonicalize(Path file) throws IOException {
    byte[] text = SizeLimit.read(file);
    return SafeFiles.rewrite(file, text, canonicalize(text));
  }
}
