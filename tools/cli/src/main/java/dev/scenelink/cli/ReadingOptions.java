package dev.scenelink.cli;

import dev.scenelink.check.Check;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How {@code check} and {@code graph} read a game. */
final class ReadingOptions {
  @Mixin private TiledOptions tiled = new TiledOptions();

  @Option(names = "--unity", description = "Also read Unity's scenes and prefabs in folders.")
  private boolean unity;

  @Mixin private ClassesOption classes = new ClassesOption();

  /** No scenes is a mistake in the paths, and must not pass for a clean result. */
  Check read(List<Path> paths) throws IOException {
    Check check =
        Check.of(paths, tiled.checkOptions().withUnity(unity).withClasses(classes.classPath()));
    SceneLink.refuseIf(
        check.files().isEmpty(),
        "there is no .scene file in "
            + paths
            + ", and no scene of another format"
            + (unity ? "" : ". For Unity's files, add --unity")
            + check.problems().stream().map(each -> "\n" + each).collect(Collectors.joining()));
    return check;
  }
}
