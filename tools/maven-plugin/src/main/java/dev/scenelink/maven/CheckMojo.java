package dev.scenelink.maven;

import dev.scenelink.canonicalizer.ProjectCanonicalizer;
import dev.scenelink.canonicalizer.SceneFiles;
import dev.scenelink.scenes.Finding;
import dev.scenelink.scenes.SceneCheck;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;

/** Fails the build on a broken link, a duplicate ID, or a file that is not canonical. */
@Mojo(name = "check", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class CheckMojo extends SceneMojo {
  @Override
  List<String> run(List<Path> places) throws MojoFailureException {
    List<String> problems = log(ProjectCanonicalizer.check(places, mode, (done, total) -> {}));
    try {
      for (Finding finding : SceneCheck.of(SceneFiles.findBuiltIn(places)).findings()) {
        problems.add(finding.toString());
      }
    } catch (IOException e) {
      throw new MojoFailureException("Cannot read the scenes: " + e.getMessage(), e);
    }
    return problems;
  }
}
