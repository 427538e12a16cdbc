package dev.scenelink.maven;

import dev.scenelink.canonicalizer.FileResult;
import dev.scenelink.canonicalizer.ProjectCanonicalizer.Mode;
import dev.scenelink.canonicalizer.ProjectCanonicalizer.Option;
import dev.scenelink.canonicalizer.Report;
import dev.scenelink.canonicalizer.internal.files.FileKinds;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;

/** The parameters and the logging that the goals share. */
abstract class SceneMojo extends AbstractMojo {
  /** The files and folders that hold the scenes, relative to the module. */
  @Parameter(property = "scenelink.paths", defaultValue = "src/main/resources")
  List<String> paths = new ArrayList<>();

  /**
   * What to do about a Unity prefab that other files refer to: GUARDED leaves it alone,
   * UPDATE_REFERENCES renumbers it and rewrites those files, and FORCE renumbers it regardless.
   * Only GUARDED has a file keep the IDs of its committed version.
   */
  @Parameter(property = "scenelink.mode", defaultValue = "GUARDED")
  Mode mode = Mode.GUARDED;

  /** Whether files that Git has, and scenes that keep their IDs, get canonical IDs too. */
  @Parameter(property = "scenelink.renumber")
  boolean renumber;

  /** Whether to do nothing. */
  @Parameter(property = "scenelink.skip")
  boolean skip;

  @Parameter(defaultValue = "${basedir}", readonly = true)
  File module = new File("");

  @Parameter(defaultValue = "${project.runtimeClasspathElements}", readonly = true)
  List<String> classPathElements = new ArrayList<>();

  /** The module's classes and its libraries, as far as the build has made or fetched them. */
  final List<Path> classPath() {
    return classPathElements.stream().map(Path::of).filter(Files::exists).toList();
  }

  /** Returns the problems that should fail the build, one line for each. */
  abstract List<String> run(List<Path> places) throws MojoFailureException;

  @Override
  public final void execute() throws MojoFailureException {
    if (skip) {
      getLog().info("Skipped");
      return;
    }
    List<String> problems = run(paths.stream().map(module.toPath()::resolve).toList());
    if (!problems.isEmpty()) {
      throw new MojoFailureException("\n" + String.join("\n", problems));
    }
  }

  final Option[] options() {
    return renumber ? new Option[] {Option.RENUMBER} : new Option[0];
  }

  /** Leaves out the files that are named for their links alone, such as an LDtk project. */
  static List<Path> withCanonicalForm(List<Path> places) {
    return places.stream()
        .filter(place -> !Files.isRegularFile(place) || FileKinds.isSceneOrPrefab(place))
        .toList();
  }

  /** Having nothing to work on is a mistake in the paths, and must not pass for a clean result. */
  final String nothingFound() {
    return "There is no scene or prefab in " + paths + "; set the parameter paths";
  }

  /** Logs a report, and returns the lines that are problems. */
  final List<String> log(Report report) {
    List<String> problems = new ArrayList<>();
    for (FileResult result : report.results()) {
      switch (result.status()) {
        case FAILED -> problems.add(result.toString());
        case WOULD_REWRITE -> problems.add(result + "; run mvn scenelink:canonicalize");
        case LEFT_ALONE -> getLog().warn(result.toString());
        case REWRITTEN -> getLog().info(result.toString());
        case UNCHANGED -> {}
      }
    }
    report.warnings().forEach(getLog()::warn);
    getLog().info(report.summary());
    return problems;
  }
}
