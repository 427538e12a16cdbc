package dev.scenelink.cli;

import dev.scenelink.check.Sync;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "sync",
    description = "Writes the game's classes into Tiled and LDtk projects. Close the editor first.")
final class SyncCommand implements Callable<Integer> {
  @Parameters(
      arity = "1..*",
      paramLabel = "FOLDER",
      description = "The folders of the levels, or project files.")
  private List<Path> paths = new ArrayList<>();

  @Mixin private ClassesOption classes = new ClassesOption();

  @Option(names = "--check", description = "Only compare.")
  private boolean check;

  private final PrintStream out;

  SyncCommand(PrintStream out) {
    this.out = out;
  }

  @Override
  public Integer call() throws IOException {
    List<Path> classPath = classes.classPath();
    SceneLink.refuseIf(classPath.isEmpty(), "Missing required option: '--classes=PATH'");
    Sync sync = Sync.of(paths, classPath);
    SceneLink.refuseIf(sync.isEmpty(), "there is no folder, Tiled or LDtk project in " + paths);
    (check ? sync.report() : sync.write()).forEach(out::println);
    return check && !sync.isInStep() ? SceneLink.FINDINGS : SceneLink.SUCCESS;
  }
}
