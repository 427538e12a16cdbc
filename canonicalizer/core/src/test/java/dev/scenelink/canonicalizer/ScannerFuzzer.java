package dev.scenelink.canonicalizer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.internal.text.BlockScanner;
import dev.scenelink.canonicalizer.internal.text.Bytes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Jazzer's target for the canonicalizer. Run it with the profile {@code fuzz}. */
public final class ScannerFuzzer {
  private ScannerFuzzer() {}

  /** Seeds the search, in the current folder, with the texts of the tests. */
  public static void fuzzerInitialize() throws IOException {
    List<String> seeds = new ArrayList<>();
    ScannerTest.fields().forEach(fields -> seeds.add(Texts.ROOT + fields.replace("@", "11")));
    for (int seed = 0; seed < 100; seed++) {
      seeds.add(RandomScene.of(new Random(seed), false).text());
    }
    seeds.removeIf(text -> text.length() > 3000);
    for (int i = 0; i < seeds.size(); i++) {
      Files.writeString(Path.of("seed-" + i), seeds.get(i));
    }
  }

  /** Any input is refused clearly, or gives a result that a second run leaves alone. */
  public static void fuzzerTestOneInput(byte[] input) {
    try {
      BlockScanner.externalReferences(input); // As for a .meta file, which need not be a scene.
    } catch (MalformedSceneException refusal) {
      requireLineIn(input, refusal);
    }
    byte[] once;
    try {
      once = SceneCanonicalizer.canonicalize(input);
    } catch (MalformedSceneException refusal) {
      requireLineIn(input, refusal);
      return;
    }
    if (!Arrays.equals(SceneCanonicalizer.canonicalize(once), once)) {
      throw new AssertionError("a second run changes\n" + new String(once, UTF_8));
    }
  }

  private static void requireLineIn(byte[] input, MalformedSceneException refusal) {
    if (refusal.line() > Bytes.lineNumber(input, input.length)) {
      throw new AssertionError("the line is not in the file", refusal);
    }
  }
}
