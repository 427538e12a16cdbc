package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.canonicalizer.Texts.CANONICAL_ROOT;
import static dev.scenelink.canonicalizer.Texts.ROOT;
import static java.nio.file.StandardOpenOption.APPEND;

import dev.scenelink.canonicalizer.FileResult.Status;
import dev.scenelink.canonicalizer.internal.watch.PendingFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How the watcher waits for a writer, on a clock that the test moves. */
final class PendingFilesTest {
  @TempDir Path folder;
  private final List<FileResult> results = new ArrayList<>();
  private PendingFiles pending;
  private Path file;
  private long now;

  @BeforeEach
  void start() throws IOException {
    Path real = folder.toRealPath();
    pending = new PendingFiles(real, Duration.ofNanos(10), results::add);
    pending.limitTo(Set.of(real));
    file = Files.createFile(real.resolve("a.scene"));
    pending.notice(file);
  }

  private void pass(int nanos) {
    for (int i = 0; i < nanos; i++) {
      pending.takeUpSettled(now++);
    }
  }

  @Test
  void aFileWaitsWhileItGrows() throws IOException {
    for (String line : ROOT.split("(?<=\n)", -1)) {
      Files.writeString(file, line, APPEND);
      pass(line.isEmpty() ? 0 : 9);
    }
    assertThat(Files.readString(file)).isEqualTo(ROOT);

    pass(2);
    assertThat(Files.readString(file)).isEqualTo(CANONICAL_ROOT);
  }

  @Test
  void aFileThatLooksCutOffWaitsLongerAndThenFailsOnce() throws IOException {
    Files.writeString(file, ROOT + "  a: {fileID:");

    pass(200);
    assertThat(results).isEmpty();

    pass(400);
    assertThat(results).hasSize(1);
    assertThat(results.get(0).reason()).contains("still open");
  }

  private String afterWriting(String text) throws IOException {
    Files.writeString(file, text);
    pending.notice(file);
    pass(20);
    return Files.readString(file);
  }

  @Test
  void aCommittedFileKeepsItsIdsOrGetsThemBack() throws Exception {
    TestRepository repository = new TestRepository(folder);
    Files.writeString(file, ROOT);
    repository.git("init -q");
    repository.commit();

    assertThat(afterWriting(ROOT.replace("Root", "Tree"))).isEqualTo(ROOT.replace("Root", "Tree"));
    assertThat(results).isEmpty();
    assertThat(afterWriting(CANONICAL_ROOT)).isEqualTo(ROOT);
  }

  @Test
  void whatGitTookFromAnotherBranchIsLeftAlone() throws Exception {
    TestRepository repository = new TestRepository(folder);
    Files.writeString(file, ROOT);
    repository.git("init -q");
    repository.git("add a.scene");

    assertThat(afterWriting(ROOT)).isEqualTo(ROOT);
    assertThat(results.get(0).reason()).contains("Git checked it out");
  }

  @Test
  void aFileWaitsWhileGitIsAtWork() throws Exception {
    Path lock =
        Files.createFile(Files.createDirectory(folder.resolve(".git")).resolve("index.lock"));
    Files.writeString(file, ROOT);
    pass(300);
    assertThat(results).isEmpty();

    Files.delete(lock);
    pass(1);
    assertThat(Files.readString(file)).isEqualTo(CANONICAL_ROOT);
  }

  @Test
  void aFailureToReadIsReportedOnceAndTheFileIsTriedAgain() throws IOException {
    Path prefab = Files.writeString(file.resolveSibling("a.prefab"), ROOT);
    Path unreadable = Files.createDirectory(file.resolveSibling("a.prefab.meta"));
    pending.notice(prefab);
    pass(300);
    assertThat(results.stream().map(FileResult::status)).containsExactly(Status.FAILED);

    Files.delete(unreadable);
    pass(1300);
    assertThat(Files.readString(prefab)).isEqualTo(CANONICAL_ROOT);
  }
}
