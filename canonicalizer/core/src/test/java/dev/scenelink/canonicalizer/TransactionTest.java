package dev.scenelink.canonicalizer;

import static com.google.common.truth.Truth.assertThat;
import static dev.scenelink.canonicalizer.ProjectCanonicalizer.Mode.FORCE;
import static dev.scenelink.canonicalizer.ProjectCanonicalizer.Mode.GUARDED;
import static dev.scenelink.canonicalizer.ProjectCanonicalizer.Mode.UPDATE_REFERENCES;

import dev.scenelink.canonicalizer.DraftProject.File;
import dev.scenelink.canonicalizer.FileResult.Status;
import dev.scenelink.canonicalizer.internal.files.FileKinds;
import dev.scenelink.canonicalizer.internal.ids.CanonicalIds;
import dev.scenelink.canonicalizer.internal.project.ReferenceUpdate;
import dev.scenelink.canonicalizer.internal.project.Transaction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** An update of references, with a fault at each of its steps in turn. */
final class TransactionTest {
  @TempDir Path folder;
  private int projects;
  private int steps;
  private Map<String, String> untouched;
  private Map<String, String> finished;

  private DraftProject project;
  private List<File> files;
  private List<StringBuilder> notes;

  /** Nothing catches it, so nothing cleans up, as when the process is killed. */
  private static final class Kill extends Error {
    private static final long serialVersionUID = 1;
  }

  @BeforeEach
  void runOnceWithNoFault() throws IOException {
    newProject();
    untouched = project.snapshot();
    AtomicInteger count = new AtomicInteger();
    update(count::incrementAndGet);
    project.assertWhole();
    finished = project.snapshot();
    steps = count.get();
    assertThat(steps).isGreaterThan(2 * files.size());
  }

  private void newProject() throws IOException {
    project = new DraftProject(folder.toRealPath().resolve("my game " + projects++), 1);
    files =
        List.of(project.add("Knob.prefab"), project.add("A door.prefab"), project.add("Hub.unity"));
    files.get(1).nest(files.get(0));
    files.get(2).referToAllOf(files.get(1));
    notes = files.stream().map(file -> new StringBuilder("before")).toList();
    for (int i = 0; i < files.size(); i++) {
      files.get(i).script.line("  note: ", notes.get(i));
    }
    project.save();
  }

  /** Returns whether the update ran to its end. */
  private boolean update(Transaction.Faults faults) {
    try {
      List<Path> paths = files.stream().map(file -> file.path).toList();
      ReferenceUpdate.run(
          project.root, paths, CanonicalIds::canonicalBytes, false, () -> {}, faults);
      return true;
    } catch (IOException | Kill e) {
      return false;
    }
  }

  private static Transaction.Faults from(int step, Transaction.Faults fault) {
    AtomicInteger count = new AtomicInteger();
    return () -> {
      if (count.getAndIncrement() >= step) {
        fault.beforeStep();
      }
    };
  }

  private static Transaction.Faults onlyAt(int step, Transaction.Faults fault) {
    AtomicInteger count = new AtomicInteger();
    return () -> {
      if (count.getAndIncrement() == step) {
        fault.beforeStep();
      }
    };
  }

  private boolean killAt(int step) {
    return !update(
        from(
            step,
            () -> {
              throw new Kill();
            }));
  }

  private void edit(int file, String text) throws IOException {
    Files.writeString(files.get(file).path, text.replace("note: before", "note: after"));
    notes.get(file).replace(0, "before".length(), "after");
  }

  private void assertTheNextRunMakesItWhole() throws IOException {
    assertThat(project.rewrite(UPDATE_REFERENCES).count(Status.FAILED)).isEqualTo(0);
    project.assertWhole();
    assertThat(project.snapshot().keySet()).isEqualTo(finished.keySet());
    assertThat(project.rewrite(FORCE).count(Status.UNCHANGED)).isEqualTo(files.size());
  }

  @Test
  void aFullDiskChangesNothingOrLeavesAJournal() throws IOException {
    for (int step = 0; step < steps; step++) {
      newProject();
      Transaction.Faults full =
          () -> {
            throw new IOException("No space left on device");
          };

      assertThat(update(onlyAt(step, full))).isFalse();

      if (!Files.exists(project.root.resolve(FileKinds.JOURNAL))) {
        assertThat(project.snapshot()).isEqualTo(untouched);
      }
      assertTheNextRunMakesItWhole();
      assertThat(project.snapshot()).isEqualTo(finished);
    }
  }

  @Test
  void afterAKillEvenAGuardedRunMakesItWhole() throws IOException {
    for (int step = 0; step < steps; step++) {
      newProject();

      assertThat(killAt(step)).isTrue();
      project.rewrite(GUARDED);

      project.assertWhole();
      assertThat(project.snapshot().keySet()).isEqualTo(finished.keySet());
    }
  }

  @Test
  void theRecoveryCanBeKilledToo() throws IOException {
    for (int step = 0; step < steps; step++) {
      newProject();

      killAt(step);
      for (int later = 0; killAt(later); later++) {
        assertThat(later).isLessThan(3 * steps);
      }

      assertThat(project.snapshot()).isEqualTo(finished);
    }
  }

  @Test
  void anEditDuringTheUpdateIsKept() throws IOException {
    for (int step = 0; step < steps; step++) {
      for (int file : List.of(0, 1, 2)) {
        newProject();

        update(onlyAt(step, () -> edit(file, files.get(file).read())));

        assertTheNextRunMakesItWhole();
      }
    }
  }

  @Test
  void afterAKillAnEditorMaySaveTheOldNumbersAgain() throws IOException {
    for (int step = 0; step < steps; step++) {
      for (int file : List.of(0, 1, 2)) {
        newProject();
        String inTheEditor = files.get(file).read();

        killAt(step);
        edit(file, inTheEditor);

        assertTheNextRunMakesItWhole();
      }
    }
  }

  @Test
  void aFileWithOldNumbersThatAppearsAfterAKillIsCaughtUp() throws IOException {
    for (int step = 0; step < steps; step++) {
      newProject();
      File catalogue = project.add("Catalogue.asset");
      catalogue.referToAllOf(files.get(1));

      killAt(step);
      Files.writeString(catalogue.path, catalogue.draft.text());
      project.rewrite(GUARDED);

      project.assertWhole();
    }
  }

  @Test
  void aCheckReportsAnUnfinishedUpdate() throws IOException {
    newProject();
    killAt(steps - 3);

    Report report = ProjectCanonicalizer.check(List.of(project.root), GUARDED, (a, b) -> {});

    assertThat(report.results().get(0).reason()).contains("was cut short");
  }

  @Test
  void aSecondRunIsRefusedWhileTheFirstHoldsTheProject() throws IOException {
    newProject();
    StringBuilder refusal = new StringBuilder();

    update(onlyAt(steps - 3, () -> refusal.append(project.rewrite(UPDATE_REFERENCES).results())));

    assertThat(refusal.toString()).contains("another run is updating");
    assertThat(project.snapshot()).isEqualTo(finished);
  }
}
