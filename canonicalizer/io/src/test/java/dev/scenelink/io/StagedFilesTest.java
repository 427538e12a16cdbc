package dev.scenelink.io;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class StagedFilesTest {
  @TempDir Path folder;
  private final List<String> reports = new ArrayList<>();
  private Path hub;
  private FileBaseline baseline;

  @BeforeEach
  void loadTheHub() throws IOException {
    hub = Files.writeString(folder.resolve("hub"), "loaded");
    baseline = new FileBaseline(hub, bytes("loaded"), read -> bytes("tidied"));
  }

  @Test
  void theLastBytesOfEachFileStay() throws IOException {
    try (StagedFiles files = new StagedFiles()) {
      files.add(hub, bytes("interim"), baseline);
      files.add(folder.resolve("new/cave"), bytes("cave"), new FileBaseline());
      files.add(hub, bytes("final"), baseline);
      files.commit(reports::add);
    }

    assertThat(Files.readString(hub)).isEqualTo("final");
    assertThat(Files.readString(folder.resolve("new/cave"))).isEqualTo("cave");
    assertThat(folder.toFile().list()).asList().containsExactly("hub", "new");
    assertThat(reports).isEmpty();
  }

  @Test
  void nothingIsReplacedUnlessAllCanBeWritten() throws IOException {
    Path cave = Files.createDirectory(folder.resolve("cave"));

    try (StagedFiles files = new StagedFiles()) {
      files.add(hub, bytes("edited"), baseline);
      files.add(cave, bytes("cave"), new FileBaseline());
      assertThrows(IOException.class, () -> files.commit(reports::add));
    }

    assertThat(Files.readString(hub)).isEqualTo("loaded");
    assertThat(folder.toFile().list()).asList().containsExactly("hub", "cave");
  }

  @Test
  void aRenameThatFailsPutsTheEarlierFilesBack() throws IOException {
    Files.writeString(hub, "pulled");
    Path cave = folder.toRealPath().resolve("cave");

    try (StagedFiles files = new StagedFiles()) {
      files.add(hub, bytes("edited"), baseline);
      files.add(folder.resolve("tower"), bytes("tower"), new FileBaseline());
      // The last file makes a folder of this one, after it has been staged.
      files.add(cave, bytes("cave"), new FileBaseline());
      files.add(cave.resolve("inner"), bytes("inner"), new FileBaseline());
      assertThat(assertThrows(IOException.class, () -> files.commit(reports::add)))
          .hasMessageThat()
          .startsWith(cave + ": the file cannot be replaced");
    }

    assertThat(Files.readString(hub)).isEqualTo("pulled");
    assertThat(folder.toFile().list()).asList().containsExactly("hub", "cave");
  }

  @Test
  void anUntouchedSceneLeavesANewerFileAlone() throws IOException {
    Files.writeString(hub, "pulled");

    save(hub, "loaded");
    save(hub, "tidied");

    assertThat(Files.readString(hub)).isEqualTo("pulled");
    assertThat(folder.toFile().list()).asList().containsExactly("hub");
    assertThat(reports).isEmpty();
  }

  @Test
  void ifBothChangedTheOverwrittenBytesAreKeptAndReported() throws IOException {
    Files.writeString(hub, "pulled");
    save(hub, "loaded");
    save(hub, "edited");
    save(hub, "edited more");
    Files.writeString(hub, "pulled again");
    save(hub, "edited most");

    assertThat(Files.readString(hub)).isEqualTo("edited most");
    assertThat(Files.readString(folder.resolve("hub.overwritten"))).isEqualTo("pulled");
    assertThat(Files.readString(folder.resolve("hub.overwritten-2"))).isEqualTo("pulled again");
    assertThat(reports).hasSize(2);
    assertThat(reports.get(1)).contains("hub.overwritten-2");
  }

  @Test
  void aSaveToAnotherFileReplacesIt() throws IOException {
    Path other = Files.writeString(folder.resolve("other"), "other");

    save(other, "loaded");

    assertThat(Files.readString(other)).isEqualTo("loaded");
    assertThat(reports).isEmpty();
  }

  private void save(Path file, String text) throws IOException {
    try (StagedFiles files = new StagedFiles()) {
      files.add(file, bytes(text), baseline);
      files.commit(reports::add);
    }
  }

  private static byte[] bytes(String text) {
    return text.getBytes(UTF_8);
  }
}
