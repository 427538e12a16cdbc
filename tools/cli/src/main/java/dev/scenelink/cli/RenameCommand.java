package dev.scenelink.cli;

import dev.scenelink.check.internal.rename.Rename;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "rename",
    description =
        "Renames a Tiled map, a glTF file or a Tiled object, and keeps its links and the players'"
            + " saves. Save your maps in the editor first.")
final class RenameCommand implements Callable<Integer> {
  @Parameters(
      index = "0",
      paramLabel = "OLD",
      description =
          "The file, even if it has been moved already, or an object as in keep.tmx#Gate.")
  private String old = "";

  @Parameters(
      index = "1",
      paramLabel = "NEW",
      description = "The file's new path or folder, or the object's new name.")
  private String now = "";

  @Option(names = "--dry-run", description = "Only say what would change.")
  private boolean dryRun;

  @Mixin private TiledOptions tiled = new TiledOptions();

  private final PrintStream out;

  RenameCommand(PrintStream out) {
    this.out = out;
  }

  @Override
  public Integer call() throws IOException {
    Rename rename = Rename.of(Path.of(""), old, now, tiled::addTo);
    if (!dryRun) {
      rename.write();
    }
    rename.report().forEach(out::println);
    if (rename.isDone()) {
      out.println("Nothing is left to rename.");
    } else if (dryRun) {
      out.println("This was a dry run, so nothing has changed.");
    }
    return SceneLink.SUCCESS;
  }
}
