package dev.scenelink.gradle.internal;

import static java.util.stream.Collectors.joining;

import dev.scenelink.canonicalizer.FileResult;
import dev.scenelink.canonicalizer.ProjectCanonicalizer;
import dev.scenelink.canonicalizer.Report;
import dev.scenelink.canonicalizer.internal.files.FileKinds;
import dev.scenelink.check.Check;
import dev.scenelink.check.CheckOptions;
import dev.scenelink.check.GraphFormat;
import dev.scenelink.check.Problem;
import dev.scenelink.check.Sync;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.gradle.api.GradleException;
import org.gradle.api.logging.Logger;
import org.gradle.api.logging.Logging;
import org.gradle.api.tasks.VerificationException;

/** Calls SceneLink's libraries for a task, and tells Gradle what they found. */
final class SceneTools {
  private static final Logger LOG = Logging.getLogger(SceneTools.class);

  private final SceneTask.Order order;
  private final List<Path> places;
  private final Path report;

  SceneTools(SceneTask.Order order) {
    this.order = order;
    this.places = order.getPlaces().get().stream().map(File::toPath).toList();
    this.report = order.getReport().get().getAsFile().toPath();
  }

  void run() {
    try {
      Files.deleteIfExists(report);
      switch (order.getJob().get()) {
        case CHECK -> check();
        case SYNC -> sync(true);
        case COMPARE -> sync(false);
        case GRAPH -> graph();
        case CANONICALIZE -> canonicalize();
        case RENUMBER -> canonicalize(ProjectCanonicalizer.Option.RENUMBER);
      }
    } catch (IOException e) {
      throw new GradleException("Cannot work on the scenes: " + e.getMessage(), e);
    }
  }

  private List<Path> classPath() {
    return order.getClassPath().get().stream().map(File::toPath).filter(Files::exists).toList();
  }

  private void sync(boolean writes) throws IOException {
    Sync sync = Sync.of(places, classPath());
    if (sync.isEmpty()) {
      LOG.warn("This project has no @LevelType, or no folder for levels, such as assets.");
    } else if (!writes && !sync.isInStep()) {
      fail("Close the editor, and run syncScenes.", sync.report().stream());
    } else {
      sync.write().forEach(line -> LOG.lifecycle("{}", line));
    }
  }

  private void check() throws IOException {
    Check check = Check.of(places, CheckOptions.defaults().withClasses(classPath()));
    List<String> warnings =
        check.problems().stream()
            .filter(problem -> !problem.isError())
            .map(Problem::toString)
            .toList();
    warnings.forEach(LOG::warn);
    if (!check.passed()) {
      fail(check.summary(), check.problems().stream().filter(Problem::isError));
    }
    LOG.lifecycle(check.summary());
    Files.write(report, Stream.concat(warnings.stream(), Stream.of(check.summary())).toList());
  }

  private void graph() throws IOException {
    Check check = Check.of(places);
    GraphFormat format = GraphFormat.valueOf(order.getGraphFormat().get().toUpperCase(Locale.ROOT));
    try (Writer out = Files.newBufferedWriter(report)) {
      check.writeGraph(format, out).forEach(LOG::warn);
    }
    LOG.lifecycle("Wrote {}", report);
  }

  private void canonicalize(ProjectCanonicalizer.Option... options) throws IOException {
    // A file may have been named for its links alone, as an LDtk project is.
    List<Path> withCanonicalForm =
        places.stream()
            .filter(place -> Files.isDirectory(place) || FileKinds.isSceneOrPrefab(place))
            .toList();
    Report done =
        ProjectCanonicalizer.rewrite(
            withCanonicalForm, ProjectCanonicalizer.Mode.GUARDED, (some, all) -> {}, options);
    with(FileResult.Status.REWRITTEN, done).forEach(result -> LOG.lifecycle("{}", result));
    with(FileResult.Status.LEFT_ALONE, done).forEach(result -> LOG.warn("{}", result));
    done.warnings().forEach(LOG::warn);
    if (with(FileResult.Status.FAILED, done).findAny().isPresent()) {
      fail(done.summary(), with(FileResult.Status.FAILED, done));
    }
    LOG.lifecycle(done.summary());
    // What keeps a file as it is, such as an open editor, is not among the task's inputs.
    if (done.count(FileResult.Status.UNCHANGED) == done.results().size()) {
      Files.writeString(report, done.summary() + "\n");
    }
  }

  private static Stream<FileResult> with(FileResult.Status status, Report report) {
    return report.results().stream().filter(result -> result.status() == status);
  }

  private static void fail(String summary, Stream<?> problems) {
    throw new VerificationException(
        problems.map(String::valueOf).collect(joining("\n", summary + "\n", "")));
  }
}
