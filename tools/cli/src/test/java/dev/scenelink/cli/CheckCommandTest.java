package dev.scenelink.cli;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.cli.Run.scenelink;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code check} and {@code graph}. */
final class CheckCommandTest {
  @TempDir Path folder;
  private Path hub;

  @BeforeEach
  void writeScenes() throws IOException {
    hub = Files.writeString(folder.resolve("hub.scene"), Samples.scene("hub", 'a'));
    Files.writeString(folder.resolve("other.unity"), Samples.CONFLICT);
  }

  @Test
  void soundScenesPass() {
    assertThat(scenelink("check", folder)).isEqualTo(new Run(0, "1 scene: 0 problems\n", ""));
  }

  @Test
  void aCopiedFileIsReportedAndThenGivenNewIds() throws IOException {
    Path copy = Files.copy(hub, folder.resolve("inn.scene"));

    Run run = scenelink("check", folder);

    assertThat(run.code()).isEqualTo(1);
    assertThat(run.out()).contains(copy + ":21: ");
    assertThat(run.out()).contains("--new-ids");
    assertThat(scenelink("check", "--new-ids", copy, "--scene-id", "inn", folder))
        .isEqualTo(new Run(0, copy + ": 1 new ID\n2 scenes: 0 problems\n", ""));
    assertThat(Files.readString(hub)).isEqualTo(Samples.scene("hub", 'a'));
  }

  @Test
  void aCopiedObjectIsNamedByItsLine() throws IOException {
    Path inn = Files.writeString(folder.resolve("inn.scene"), Samples.scene("inn", 'a'));

    assertThat(scenelink("check", "--new-ids", inn + ":3", folder).code()).isEqualTo(2);
    assertThat(scenelink("check", "--new-ids", inn + ":17", folder).code()).isEqualTo(0);
  }

  @Test
  void aMissingCopyIsReportedInWords() {
    Path gone = folder.resolve("gone.scene");

    assertThat(scenelink("check", "--new-ids", gone, folder))
        .isEqualTo(new Run(2, "", "scenelink: " + gone + ": no such file or folder\n"));
  }

  @Test
  void pathsWithNoSceneAreAnError() throws IOException {
    Files.delete(hub);
    Path gone = folder.resolve("gone");

    assertThat(scenelink("check", folder).err()).contains("there is no .scene file");
    assertThat(scenelink("check", gone))
        .isEqualTo(new Run(2, "", "scenelink: " + gone + ": no such file or folder\n"));
  }

  @Test
  void theGraphShowsWhatCanBeReadAndReportsWhatCannot() throws IOException {
    assertThat(scenelink("graph", folder).code()).isEqualTo(0);
    Path bad = Files.writeString(folder.resolve("bad.scene"), Samples.CONFLICT);

    Run run = scenelink("graph", folder);

    assertThat(run.out()).startsWith("flowchart");
    assertThat(run.out()).contains("hub");
    assertThat(run.err()).startsWith(bad + ":");
    assertThat(run.code()).isEqualTo(2);
  }
}
