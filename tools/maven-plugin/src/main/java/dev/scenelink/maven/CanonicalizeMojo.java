package dev.scenelink.maven;

import dev.scenelink.canonicalizer.ProjectCanonicalizer;
import dev.scenelink.canonicalizer.Report;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;

/** Gives .scene, .unity and .prefab files stable IDs and order, in place. */
@Mojo(name = "canonicalize", defaultPhase = LifecyclePhase.GENERATE_RESOURCES, threadSafe = true)
public final class CanonicalizeMojo extends SceneMojo {
  @Override
  List<String> run(List<Path> places) {
    Report report =
        ProjectCanonicalizer.rewrite(
            withCanonicalForm(places), mode, (done, total) -> {}, options());
    return report.results().isEmpty() ? List.of(nothingFound()) : log(report);
  }
}
