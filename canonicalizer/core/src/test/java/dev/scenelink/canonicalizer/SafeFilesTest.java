package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

final class SafeFilesTest {
  private static final byte[] OLD = {1, 2};
  private static final byte[] NEW = {3};

  @TempDir Path folder;

  @Test
  void writeCreatesAFileAndThenLeavesItAlone() throws IOException {
    Path file = folder.resolve("a");

    assertThat(SafeFiles.write(file, NEW)).isTrue();
    assertThat(SafeFiles.write(file, NEW)).isFalse();
    assertThat(Files.readAllBytes(file)).isEqualTo(NEW);
    assertThat(folder.toFile().list()).asList().containsExactly("a");
  }

  @Test
  void onlyAFileIsReplaced() throws IOException {
    Path inner = Files.createDirectory(folder.resolve("a")).toRealPath();

    assertThat(assertThrows(IOException.class, () -> SafeFiles.write(inner, NEW)))
        .hasMessageThat()
        .isEqualTo(inner + ": not a file");
  }

  @Test
  void aReadOnlyFolderIsReportedWithTheFileThatWasToBeWritten() throws IOException {
    Path file = Files.write(folder.resolve("a"), OLD).toRealPath();
    assumeTrue(folder.toFile().setWritable(false) && !Files.isWritable(folder));

    assertThat(assertThrows(IOException.class, () -> SafeFiles.write(file, NEW)))
        .hasMessageThat()
        .isEqualTo(file + ": its folder is read-only");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void permissionsAndLinksSurvive() throws IOException {
    Path file = Files.write(folder.resolve("a"), OLD);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), file.getFileName());

    SafeFiles.write(link, NEW);

    assertThat(Files.isSymbolicLink(link)).isTrue();
    assertThat(Files.readAllBytes(file)).isEqualTo(NEW);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rwxr-----");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkToAFileThatIsYetToBeMadeSurvives() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("a"));

    SafeFiles.write(link, NEW);

    assertThat(Files.readAllBytes(folder.resolve("a"))).isEqualTo(NEW);
  }
}
