package dev.scenelink.releases.v100;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.canonicalizer.OpenScene;
import dev.scenelink.canonicalizer.ProjectCanonicalizer;
import dev.scenelink.canonicalizer.ProjectCanonicalizer.Mode;
import dev.scenelink.canonicalizer.SafeFiles;
import dev.scenelink.canonicalizer.SceneCanonicalizer;
import dev.scenelink.canonicalizer.SceneWatcher;
import dev.scenelink.releases.Frozen;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The classes that the pages on the canonical form and on commands name. */
final class CanonicalizerTest {
  @TempDir Path folder;

  private Path inn() throws IOException {
    return Files.copy(Frozen.assets("unity/Inn.unity"), folder.resolve("Inn.unity"));
  }

  @Test
  void aTextAFileAndAFolderComeToTheSameBytes() throws IOException {
    Path inn = inn();
    byte[] drawn = Files.readAllBytes(inn);
    byte[] canonical = SceneCanonicalizer.canonicalize(drawn);
    assertThat(canonical).isNotEqualTo(drawn);

    SceneCanonicalizer.canonicalize(inn);
    assertThat(Files.readAllBytes(inn)).isEqualTo(canonical);

    SafeFiles.write(inn, drawn);
    ProjectCanonicalizer.check(List.of(folder), Mode.GUARDED, (done, all) -> {});
    assertThat(Files.readAllBytes(inn)).isEqualTo(drawn);
    ProjectCanonicalizer.rewrite(List.of(folder), Mode.GUARDED, (done, all) -> {});
    assertThat(Files.readAllBytes(inn)).isEqualTo(canonical);
  }

  @Test
  void whatTheReleaseMadeCanonicalStaysSo() throws IOException {
    String text = Files.readString(Frozen.assets("unity/Canonical.unity"));

    assertThat(SceneCanonicalizer.canonicalize(text.getBytes(UTF_8)))
        .isEqualTo(text.getBytes(UTF_8));
  }

  @Test
  void aWatcherTakesOnlyFoldersOfItsProject() throws IOException {
    Files.createDirectory(folder.resolve("Generated"));
    OpenScene open = OpenScene.mark(inn());
    try (open;
        SceneWatcher watcher = new SceneWatcher(folder, result -> {})) {
      assertThat(watcher.trySetAutomaticFolders(List.of("Generated"))).isTrue();
      assertThat(watcher.trySetAutomaticFolders(List.of(".."))).isFalse();
    }
  }
}
