package dev.scenelink.maven;

import dev.scenelink.check.Sync;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Writes the compiled level types into the Tiled and LDtk projects. Close the editor first. */
@Mojo(
    name = "sync",
    defaultPhase = LifecyclePhase.PROCESS_CLASSES,
    requiresDependencyResolution = ResolutionScope.RUNTIME,
    threadSafe = true)
public final class SyncMojo extends SceneMojo {
  /** Whether to write nothing, and to fail if a project has fallen behind. */
  @Parameter(property = "scenelink.check")
  boolean check;

  @Override
  List<String> run(List<Path> places) throws MojoFailureException {
    try {
      // The goal runs in every module, and most have no levels.
      Sync sync = Sync.of(places.stream().filter(Files::exists).toList(), classPath());
      if (sync.isEmpty()) {
        getLog().warn("This module has no compiled @LevelType, or no folder " + paths);
      } else if (check && !sync.isInStep()) {
        return sync.report();
      } else {
        sync.write().forEach(getLog()::info);
      }
      return List.of();
    } catch (IOException e) {
      throw new MojoFailureException("Cannot sync the projects: " + e.getMessage(), e);
    }
  }
}
