package dev.scenelink.maven;

import dev.scenelink.canonicalizer.ProjectCanonicalizer;
import dev.scenelink.canonicalizer.Report;
import dev.scenelink.check.Check;
import dev.scenelink.check.CheckOptions;
import dev.scenelink.check.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/**
 * Fails the build on a broken link or a duplicate ID in a scene of any format, on a level that does
 * not fit the classes, and on a file that the goal canonicalize would rewrite.
 */
// To require resolution would fail the goal on its own, where a sibling module is not yet built.
@Mojo(
    name = "check",
    defaultPhase = LifecyclePhase.VERIFY,
    requiresDependencyCollection = ResolutionScope.RUNTIME,
    threadSafe = true)
public final class CheckMojo extends SceneMojo {
  /** Whether the references of Unity's files are checked in folders too, and not only if named. */
  @Parameter(property = "scenelink.unity")
  boolean unity;

  /** The Tiled properties that make links, each written as MAP:OBJECT, MAP or MAP:X:Y. */
  @Parameter(property = "scenelink.tiledLinks")
  List<String> tiledLinks = new ArrayList<>();

  /** How scripts in Tiled properties warp, each written as in: warp {map},{x},{y} */
  @Parameter List<String> tiledPatterns = new ArrayList<>();

  /** Whether warps count x and y in pixels, and not in tiles. */
  @Parameter(property = "scenelink.tiledPixels")
  boolean tiledPixels;

  @Override
  List<String> run(List<Path> places) throws MojoFailureException {
    Check check = read(places);
    Report report =
        ProjectCanonicalizer.check(withCanonicalForm(places), mode, (done, all) -> {}, options());
    List<String> problems = report.results().isEmpty() ? new ArrayList<>() : log(report);
    for (Problem problem : check.problems()) {
      if (problem.isError()) {
        problems.add(problem.toString());
      } else {
        getLog().warn(problem.toString());
      }
    }
    if (!check.files().isEmpty()) {
      getLog().info(check.summary());
    } else if (report.results().isEmpty()) {
      problems.add(nothingFound());
    }
    return problems;
  }

  private Check read(List<Path> places) throws MojoFailureException {
    try {
      return Check.of(
          places,
          CheckOptions.defaults()
              .withUnity(unity)
              .withTiledLinks(tiledLinks)
              .withTiledPatterns(tiledPatterns)
              .withTiledPixels(tiledPixels)
              .withClasses(classPath()));
    } catch (IOException | IllegalArgumentException e) {
      throw new MojoFailureException("Cannot read the scenes: " + e.getMessage(), e);
    }
  }
}
