package dev.scenelink.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scenelink.check.Check;
import dev.scenelink.check.GraphFormat;
import dev.scenelink.check.Problem;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(name = "graph", description = "Draws the links between scenes.")
final class GraphCommand implements Callable<Integer> {
  @Parameters(paramLabel = "PATH", description = "Files and folders. By default, the current one.")
  private List<Path> paths = List.of(Path.of("."));

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      converter = FormatName.class,
      description = "mermaid (the default), dot, json, or svg for a map of the world.")
  private GraphFormat format = GraphFormat.MERMAID;

  @Mixin private ReadingOptions reading = new ReadingOptions();

  private final PrintStream out;
  private final PrintStream err;

  GraphCommand(PrintStream out, PrintStream err) {
    this.out = out;
    this.err = err;
  }

  @Override
  public Integer call() throws IOException {
    Check check = reading.read(paths);
    for (String warning :
        check.writeGraph(format, new BufferedWriter(new OutputStreamWriter(out, UTF_8)))) {
      err.println("scenelink: warning: " + warning);
    }
    List<Problem> unread =
        check.problems().stream()
            .filter(problem -> List.of("malformed", "unread").contains(problem.cause()))
            .toList();
    unread.forEach(err::println);
    return unread.stream().anyMatch(Problem::isError) ? SceneLink.ERROR : SceneLink.SUCCESS;
  }

  static final class FormatName implements ITypeConverter<GraphFormat> {
    @Override
    public GraphFormat convert(String name) {
      try {
        return GraphFormat.valueOf(name.toUpperCase(Locale.ROOT));
      } catch (IllegalArgumentException e) {
        throw new TypeConversionException("'" + name + "' is not mermaid, dot, json or svg");
      }
    }
  }
}
