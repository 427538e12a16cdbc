package dev.scenelink.cli;

import dev.scenelink.check.internal.classes.Descriptions;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Option;

/** Where the game's classes are. */
final class ClassesOption {
  @Option(
      names = "--classes",
      paramLabel = "PATH",
      description = "A folder of the game's classes, a jar, or a class path. It may be repeated.")
  private List<String> given = new ArrayList<>();

  /** Classes with no level type are a mistake in the path, and must not pass for a clean result. */
  List<Path> classPath() throws IOException {
    List<Path> paths =
        given.stream()
            .flatMap(each -> Stream.of(each.split(File.pathSeparator, -1)))
            .filter(each -> !each.isEmpty())
            .map(Path::of)
            .toList();
    SceneLink.refuseIf(
        !given.isEmpty() && Descriptions.read(paths).types().isEmpty(),
        "no @LevelType is described in "
            + paths
            + ". Compile with SceneLink's processor, and name the folder that has META-INF, or a jar");
    return paths;
  }
}
