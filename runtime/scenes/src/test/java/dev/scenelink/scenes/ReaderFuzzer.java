package dev.scenelink.scenes;

import dev.scenelink.canonicalizer.MalformedSceneException;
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

/** Jazzer's target for the scene reader. Run it with the profile {@code fuzz-scenes}. */
public final class ReaderFuzzer {
  private static final String REFUSED = "a refusal";

  private ReaderFuzzer() {}

  /**
   * Any input is refused with a line, or gives a scene that saves to bytes that the canonicalizer
   * leaves alone, and that load and save unchanged. Canonicalizing the input never changes what
   * loads.
   */
  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    compareReaders(input);
    String saved = resave(input);
    if (!saved.equals(REFUSED)) {
      byte[] bytes = saved.getBytes(StandardCharsets.UTF_8);
      check(Arrays.equals(SceneCanonicalizer.canonicalize(bytes), bytes), "it is not canonical");
      check(resave(bytes).equals(saved), "a second save differs from\n" + saved);
    }
    byte[] canonical;
    try {
      canonical = SceneCanonicalizer.canonicalize(input);
    } catch (MalformedSceneException leftAlone) {
      return;
    }
    if (!Arrays.equals(canonical, input)) {
      String before = contentOf(saved);
      String after = contentOf(resave(canonical));
      check(after.equals(before), "canonicalizing changed\n" + before + "\ninto\n" + after);
    }
  }

  /** What loading and saving makes of a file, or {@link #REFUSED}. */
  private static String resave(byte[] input) throws IOException {
    try (Fixture game = new Fixture()) {
      Scene scene;
      try {
        scene = game.scenes.load(game.read(input));
      } catch (SceneFormatException e) {
        check(e.line() >= 1 && e.line() <= input.length + 1, "the line is not in the file");
        return REFUSED;
      } catch (LinkException duplicateId) {
        return REFUSED;
      }
      return game.save(scene);
    }
  }

  /** All that was saved, but for the choice of file IDs. */
  private static String contentOf(String saved) {
    return saved.equals(REFUSED) ? saved : Fixture.renumbered(saved);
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
