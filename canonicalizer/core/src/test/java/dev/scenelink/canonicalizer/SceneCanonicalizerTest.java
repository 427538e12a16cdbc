package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.canonicalizer.Texts.CANONICAL_ROOT;
import static dev.scenelink.canonicalizer.Texts.ROOT;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.scenelink.canonicalizer.FileResult.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class SceneCanonicalizerTest {
  private static final String CONFLICT = ROOT + "<<<<<<< HEAD\n";

  @TempDir Path folder;

  @Test
  void canonicalizeYamlGivesBackWhatItCannotRewrite() {
    assertThat(SceneCanonicalizer.canonicalizeYaml(ROOT)).isEqualTo(CANONICAL_ROOT);
    assertThat(SceneCanonicalizer.canonicalizeYaml(CONFLICT)).isEqualTo(CONFLICT);
    assertThat(SceneCanonicalizer.canonicalizeYaml("")).isEmpty();
    assertThat(SceneCanonicalizer.canonicalizeYaml(null)).isNull();
  }

  @Test
  void tryCanonicalizeYamlGivesTheErrorAndItsLine() {
    TextResult result = SceneCanonicalizer.tryCanonicalizeYaml(CONFLICT);

    assertThat(result.succeeded()).isFalse();
    assertThat(result.error()).contains("conflict");
    assertThat(result.line()).isEqualTo(10);
    assertThat(SceneCanonicalizer.tryCanonicalizeYaml(ROOT).succeeded()).isTrue();
  }

  @Test
  void halfASurrogatePairIsRefusedRatherThanReplaced() {
    String text = ROOT.replace("Root", "\uD83D");

    assertThat(SceneCanonicalizer.tryCanonicalizeYaml(text).error()).contains("surrogate");
  }

  @Test
  void aFileIsWrittenOnlyIfItChanges() throws IOException {
    Path file = Files.writeString(folder.resolve("hub.unity"), ROOT);

    assertThat(SceneCanonicalizer.canonicalizeSceneFile(file)).isTrue();
    assertThat(Files.readString(file)).isEqualTo(CANONICAL_ROOT);

    Files.setLastModifiedTime(file, FileTime.fromMillis(0));
    assertThat(SceneCanonicalizer.canonicalizeSceneFile(file)).isFalse();
    assertThat(SceneCanonicalizer.tryCanonicalizeFile(file).status()).isEqualTo(Status.UNCHANGED);
    assertThat(Files.getLastModifiedTime(file).toMillis()).isEqualTo(0);
  }

  @Test
  void aFailureLeavesTheFileIntact() throws IOException {
    Path file = Files.writeString(folder.resolve("hub.unity"), CONFLICT);

    assertThrows(MalformedSceneException.class, () -> SceneCanonicalizer.canonicalize(file));
    assertThat(SceneCanonicalizer.canonicalizeSceneFile(file)).isFalse();
    assertThat(SceneCanonicalizer.tryCanonicalizeFile(file).toString())
        .isEqualTo(file + ":10: failed: merge conflict marker; resolve the conflict first");
    assertThat(Files.readString(file)).isEqualTo(CONFLICT);
  }

  @Test
  void aMissingFileIsAFailure() {
    assertThat(SceneCanonicalizer.tryCanonicalizeFile(folder.resolve("gone.unity")).reason())
        .isEqualTo("no such file or folder");
  }
}
