package dev.scenelink.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.scenes.Finding;
import dev.scenelink.scenes.SceneCheck;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "graph", description = "Prints which scenes link to which, as Mermaid.")
final class GraphCommand implements Callable<Integer> {
  @Parameters(paramLabel = "PATH", description = "Files and folders. By default, the current one.")
  private List<Path> paths = List.of(Path.of("."));

  private final PrintStream out;
  private final PrintStream err;

  GraphCommand(PrintStream out, PrintStream err) {
    this.out = out;
    this.err = err;
  }

  @Override
  public Integer call() throws IOException {
    SceneCheck check = SceneCheck.of(CheckCommand.scenesIn(paths));
    out.write(check.toMermaid().getBytes(UTF_8));
    List<Finding> unread =
        check.findings().stream().filter(f -> f.kind() == Finding.Kind.MALFORMED).toList();
    unread.forEach(err::println);
    return unread.isEmpty() ? SceneLink.SUCCESS : SceneLink.ERROR;
  }
}
