package dev.scenelink.io;

import static com.google.common.truth.Truth.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

final class AtomicFilesTest {
  private static final byte[] OLD = {1, 2};
  private static final byte[] NEW = {3};

  @TempDir Path folder;

  @Test
  void writeCreatesAFileAndThenLeavesItAlone() throws IOException {
    Path file = folder.resolve("a");

    assertThat(AtomicFiles.write(file, NEW)).isTrue();
    assertThat(AtomicFiles.write(file, NEW)).isFalse();
    assertThat(Files.readAllBytes(file)).isEqualTo(NEW);
    assertThat(folder.toFile().list()).asList().containsExactly("a");
  }

  @Test
  void onlyAFileIsReplaced() throws IOException {
    Path inner = Files.createDirectory(folder.resolve("a")).toRealPath();

    assertThat(assertThrows(IOException.class, () -> AtomicFiles.write(inner, NEW)))
        .hasMessageThat()
        .isEqualTo(inner + ": not a file");
  }

  @Test
  void aReadOnlyFolderIsReportedWithTheFileThatWasToBeWritten() throws IOException {
    Path file = Files.write(folder.resolve("a"), OLD).toRealPath();
    assumeTrue(folder.toFile().setWritable(false) && !Files.isWritable(folder));

    assertThat(assertThrows(IOException.class, () -> AtomicFiles.write(file, NEW)))
        .hasMessageThat()
        .isEqualTo(file + ": its folder is read-only");
  }

  @Test
  void rewriteKeepsAnotherProgramsEdit() throws IOException {
    Path file = Files.write(folder.resolve("a"), new byte[] {1, 9});

    assertThat(assertThrows(IOException.class, () -> AtomicFiles.rewrite(file, OLD, NEW)))
        .hasMessageThat()
        .contains("another program changed the file");
    assertThat(Files.readAllBytes(file)).isEqualTo(new byte[] {1, 9});
    assertThat(folder.toFile().list()).asList().containsExactly("a");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void permissionsAndLinksSurvive() throws IOException {
    Path file = Files.write(folder.resolve("a"), OLD);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), file.getFileName());

    AtomicFiles.rewrite(link, OLD, NEW);

    assertThat(Files.isSymbolicLink(link)).isTrue();
    assertThat(Files.readAllBytes(file)).isEqualTo(NEW);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rwxr-----");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkToAFileThatIsYetToBeMadeSurvives() throws IOException {
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("a"));

    AtomicFiles.write(link, NEW);

    assertThat(Files.readAllBytes(folder.resolve("a"))).isEqualTo(NEW);
  }

  @Test
  void anInterruptedWriteSaysSo() throws IOException {
    Path file = Files.write(folder.resolve("a"), OLD).toRealPath();

    Thread.currentThread().interrupt();
    IOException failure = assertThrows(IOException.class, () -> AtomicFiles.write(file, NEW));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(failure)
        .hasMessageThat()
        .isEqualTo(file + ": not written, because the thread was interrupted");
    assertThat(Files.readAllBytes(file)).isEqualTo(OLD);
    assertThat(folder.toFile().list()).asList().containsExactly("a");
  }

  @Test
  void aFileThatIsBrieflyInUseIsWaitedFor() throws IOException {
    int[] tries = {0};

    int last =
        Retry.whileInUse(
            folder,
            () -> {
              if (++tries[0] < 4) {
                throw new AccessDeniedException("staged");
              }
              return tries[0];
            });

    assertThat(last).isEqualTo(4);
  }

  @Test
  @EnabledOnOs(OS.WINDOWS)
  void aFileThatStaysOpenIsNamed() throws IOException {
    Path file = Files.write(folder.resolve("a"), OLD).toRealPath();

    try (var reader = new FileInputStream(file.toFile())) {
      assertThat(assertThrows(IOException.class, () -> AtomicFiles.write(file, NEW)))
          .hasMessageThat()
          .startsWith(file + ": the file cannot be replaced");
      assertThat(reader.readAllBytes()).isEqualTo(OLD);
    }
    assertThat(folder.toFile().list()).asList().containsExactly("a");
  }
}
