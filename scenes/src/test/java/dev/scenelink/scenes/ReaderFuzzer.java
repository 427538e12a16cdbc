package dev.scenelink.scenes;

import dev.scenelink.canonicalizer.SceneCanonicalizer;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.scenes.internal.format.SceneDocument;
import dev.scenelink.scenes.internal.format.SceneText;
import dev.scenelink.scenes.internal.yaml.Node;
import dev.scenelink.scenes.internal.yaml.QuickReader;
import dev.scenelink.scenes.internal.yaml.Refusal;
import dev.scenelink.scenes.internal.yaml.YamlReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Jazzer's target for the scene reader. Run it with the profile {@code fuzz}. */
public final class ReaderFuzzer {
  private ReaderFuzzer() {}

  /**
   * Any input is refused with a line, or gives a scene that saves canonically, to bytes that load
   * and save unchanged.
   */
  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    compareReaders(input);
    try (Fixture game = new Fixture()) {
      Scene scene;
      try {
        scene = game.scenes.load(game.read(input));
      } catch (SceneFormatException e) {
        check(e.line() >= 1 && e.line() <= input.length + 1, "the line is not in the file");
        return;
      } catch (LinkException duplicateId) {
        return;
      }
      String saved = game.save(scene);
      byte[] bytes = saved.getBytes(StandardCharsets.UTF_8);
      check(Arrays.equals(SceneCanonicalizer.canonicalize(bytes), bytes), "it is not canonical");
      game.scenes.unload(scene);
      check(game.save(game.load(saved)).equals(saved), "a second save differs from\n" + saved);
    }
  }

  /** What the quick reader accepts, the YAML library reads alike. */
  private static void compareReaders(byte[] input) {
    List<SceneDocument> documents;
    try {
      documents = SceneText.split(input);
    } catch (Refusal e) {
      return;
    }
    for (SceneDocument document : documents) {
      Node quick = QuickReader.read(document.body(), 1);
      check(
          quick == null || quick.equals(YamlReader.read(document.body(), 1)),
          "the readers disagree on\n" + document.body());
    }
  }

  private static void check(boolean condition, String failure) {
    if (!condition) {
      throw new AssertionError(failure);
    }
  }
}
