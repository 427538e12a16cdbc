package dev.scenelink.cli;

import dev.scenelink.check.Check;
import dev.scenelink.check.CheckOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How {@code check} and {@code graph} read a game. */
final class ReadingOptions {
  @Option(
      names = "--tiled-link",
      paramLabel = "PROPERTIES",
      description =
          "The Tiled properties that make a link: MAP:OBJECT, MAP alone, or MAP:X:Y. @name is the"
              + " object's own name. It may be repeated, or kept in scenelink.properties.")
  private List<String> tiledLinks = new ArrayList<>();

  @Option(
      names = "--tiled-pattern",
      paramLabel = "TEXT",
      description =
          "How a script in a Tiled property warps, as in 'warp {map},{x},{y}'. There are also"
              + " {object} and {any}. It may be repeated, or kept in scenelink.properties.")
  private List<String> tiledPatterns = new ArrayList<>();

  @Option(names = "--tiled-pixels", description = "Warps count x and y in pixels, not in tiles.")
  private boolean tiledPixels;

  @Option(names = "--unity", description = "Also read Unity's scenes and prefabs in folders.")
  private boolean unity;

  @Mixin private ClassesOption classes = new ClassesOption();

  /** No scenes is a mistake in the paths, and must not pass for a clean result. */
  Check read(List<Path> paths) throws IOException {
    Check check =
        Check.of(
            paths,
            CheckOptions.defaults()
                .withUnity(unity)
                .withTiledLinks(tiledLinks)
                .withTiledPatterns(tiledPatterns)
                .withTiledPixels(tiledPixels)
                .withClasses(classes.classPath()));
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
