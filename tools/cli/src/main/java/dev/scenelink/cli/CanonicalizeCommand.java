package dev.scenelink.cli;

import static dev.scenelink.cli.SceneLink.refuseIf;

import dev.scenelink.canonicalizer.EarlierVersions;
import dev.scenelink.canonicalizer.FileResult;
import dev.scenelink.canonicalizer.FileResult.Status;
import dev.scenelink.canonicalizer.ProjectCanonicalizer;
import dev.scenelink.canonicalizer.ProjectCanonicalizer.Mode;
import dev.scenelink.canonicalizer.Report;
import dev.scenelink.canonicalizer.SceneCanonicalizer;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "canonicalize",
    description =
        "Gives .unity, .prefab and .scene files stable IDs and order, in place: those of the committed version, or canonical ones if the file is new.")
final class CanonicalizeCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "PATH",
      description = "Files and folders, or - to go from standard input to standard output.")
  private List<Path> paths = new ArrayList<>();

  @Option(names = "--check", description = "Write nothing, and list what would change.")
  private boolean check;

  @Option(
      names = "--update-references",
      description =
          "Renumber committed files and prefabs in use too, and rewrite the references to them.")
  private boolean updateReferences;

  @Option(
      names = "--force",
      description = "Renumber each file, even if that breaks references or baked lighting.")
  private boolean force;

  @Option(
      names = "--renumber",
      description =
          "Also give canonical IDs to committed files, and to .scene files that keep theirs.")
  private boolean renumber;

  @Option(
      names = "--like",
      paramLabel = "OLD",
      description =
          "Give regenerated files their earlier IDs and order, from a file, a folder of the same layout, or a Git revision.")
  private @Nullable String like;

  @Option(
      names = "--stdin-paths",
      description = "Read more paths from standard input: UTF-8, one to a line or ended by NUL.")
  private boolean stdinPaths;

  @Option(names = "--json", description = "Print the results as JSON.")
  private boolean json;

  private final InputStream in;
  private final PrintStream out;
  private final PrintStream err;

  CanonicalizeCommand(InputStream in, PrintStream out, PrintStream err) {
    this.in = in;
    this.out = out;
    this.err = err;
  }

  @Override
  public Integer call() throws IOException {
    boolean piped = paths.contains(Path.of("-"));
    refuseIf(force && updateReferences, "choose one of --force and --update-references");
    refuseIf(paths.isEmpty() && !stdinPaths, "Missing required parameter: 'PATH'");
    refuseIf(
        piped && (paths.size() > 1 || updateReferences || stdinPaths),
        "- stands for one file, on its own");
    refuseIf(piped && renumber, "--renumber needs a file; it cannot be used with -");
    refuseIf(piped && json && !check, "- needs standard output, so --json needs --check with it");
    refuseIf(
        like != null && (piped || renumber || updateReferences),
        "--like cannot be used with -, --renumber or --update-references");
    if (stdinPaths) {
      paths.addAll(PathList.read(in));
    }
    Report report = piped ? runStream() : runFiles();
    if (json) {
      JsonReport.write(report, out);
    } else {
      print(report, piped && !check);
    }
    for (String warning : report.warnings()) {
      err.println("warning: " + warning);
    }
    if (Arguments.isAsciiLocale()
        && report.results().stream().anyMatch(each -> each.file().toString().contains("\uFFFD"))) {
      err.println("warning: some names are misspelled here. " + Arguments.USE_UTF_8);
    }
    if (report.count(Status.FAILED) > 0) {
      return SceneLink.ERROR;
    }
    return report.count(Status.WOULD_REWRITE) > 0 ? SceneLink.FINDINGS : SceneLink.SUCCESS;
  }

  private Report runStream() {
    return new Report(
        List.of(SceneCanonicalizer.tryCanonicalizeStream(in, check ? null : out)), List.of());
  }

  private Report runFiles() {
    Mode mode = force ? Mode.FORCE : updateReferences ? Mode.UPDATE_REFERENCES : Mode.GUARDED;
    ProjectCanonicalizer.Option[] options =
        renumber
            ? new ProjectCanonicalizer.Option[] {ProjectCanonicalizer.Option.RENUMBER}
            : new ProjectCanonicalizer.Option[0];
    try (TerminalProgress progress = new TerminalProgress(out)) {
      if (like != null) {
        EarlierVersions earlier = LikeOption.find(like, paths);
        return check
            ? ProjectCanonicalizer.checkLike(paths, earlier, mode, progress)
            : ProjectCanonicalizer.rewriteLike(paths, earlier, mode, progress);
      }
      return check
          ? ProjectCanonicalizer.check(paths, mode, progress, options)
          : ProjectCanonicalizer.rewrite(paths, mode, progress, options);
    }
  }

  private void print(Report report, boolean onlyFailures) {
    for (FileResult result : report.results()) {
      if (result.status() == Status.FAILED) {
        err.println(result);
      } else if (result.status() != Status.UNCHANGED && !onlyFailures) {
        out.println(result);
      }
    }
    if (!onlyFailures) {
      out.println(report.summary());
    }
  }
}
