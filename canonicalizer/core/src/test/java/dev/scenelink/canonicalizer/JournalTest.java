package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;

import dev.scenelink.canonicalizer.ProjectCanonicalizer.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class JournalTest {
  /** Later versions must be able to finish this update. Never change it. */
  private static final String VERSION_1 =
      """
      scenelink journal 1
      file My%20hub.scene - 01d 0e3
      prefab 0123456789abcdef0123456789abcdef 3
      10 1000 own
      -20 2000 ffffffffffffffffffffffffffffffff
      30 3000 stripped
      commit
      """;

  private static final String SCENE =
      "--- !u!104 &595006927\nA:\n  door: {fileID: %d, guid: " + Texts.GUID + ", type: 3}\n";

  @TempDir Path root;

  private Report runWith(String journal) throws IOException {
    Files.writeString(root.resolve("My hub.scene"), SCENE.formatted(10));
    Files.writeString(root.resolve(".scenelink-journal"), journal);
    return ProjectCanonicalizer.rewrite(List.of(root), Mode.GUARDED, (done, total) -> {});
  }

  @Test
  void aJournalOfVersionOneIsFinished() throws IOException {
    runWith(VERSION_1);

    assertThat(Files.readString(root.resolve("My hub.scene"))).isEqualTo(SCENE.formatted(1000));
    assertThat(root.toFile().list()).asList().containsExactly("My hub.scene");
  }

  @Test
  void aJournalThatWasNeverCommittedIsDropped() throws IOException {
    assertThat(runWith(VERSION_1.replace("commit\n", "com")).summary()).endsWith("1 unchanged");
    assertThat(root.toFile().list()).asList().containsExactly("My hub.scene");
  }

  @Test
  void aNewerOrDamagedJournalIsKeptAndNamed() throws IOException {
    assertThat(runWith(VERSION_1.replace("journal 1", "journal 2")).results().get(0).reason())
        .contains("newer SceneLink");
    assertThat(runWith(VERSION_1.replace("30 3000", "30")).results().get(0).reason())
        .contains("damaged");
    assertThat(Files.exists(root.resolve(".scenelink-journal"))).isTrue();
  }
}
