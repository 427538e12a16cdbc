package dev.scenelink.cli;

import dev.scenelink.canonicalizer.SceneWatcher;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "watch", description = "Canonicalizes files as they are saved, until stopped.")
final class WatchCommand implements Callable<Integer> {
  @Parameters(
      paramLabel = "FOLDER",
      arity = "1..*",
      description = "Folders relative to the project; in a Unity project, under Assets.")
  private List<String> folders = new ArrayList<>();

  @Option(
      names = "--project",
      paramLabel = "DIR",
      description = "The project's root. By default, the current folder.")
  private Path project = Path.of("");

  private final PrintStream out;

  WatchCommand(PrintStream out) {
    this.out = out;
  }

  @Override
  public Integer call() throws IOException {
    try (SceneWatcher watcher = new SceneWatcher(project, out::println)) {
      watcher.setAutomaticFolders(folders);
      out.println(
          "Watching " + String.join(", ", watcher.getAutomaticFolders()) + ". Ctrl+C stops.");
      Thread.currentThread().join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return SceneLink.SUCCESS;
  }
}
