package dev.scenelink.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.stream.JsonWriter;
import dev.scenelink.canonicalizer.Change;
import dev.scenelink.check.SceneChanges;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "diff",
    description = "Says which objects, components, fields and links differ between two files.",
    exitCodeList = {"0:No change", "1:Changes", "2:An error"})
final class DiffCommand implements Callable<Integer> {
  private static final int JSON_VERSION = 1;

  @Parameters(index = "0", paramLabel = "OLD", description = "The earlier version.")
  private Path old = Path.of("");

  @Parameters(index = "1", paramLabel = "NEW", description = "The later version.")
  private Path now = Path.of("");

  @Option(names = "--json", description = "Print one JSON object in place of the lines.")
  private boolean json;

  @Option(
      names = "--color",
      negatable = true,
      description =
          "Colour the lines. By default that is done on a terminal, unless NO_COLOR is set.")
  private @Nullable Boolean color;

  private final PrintStream out;

  DiffCommand(PrintStream out) {
    this.out = out;
  }

  @Override
  public Integer call() throws IOException {
    for (Path file : List.of(old, now)) {
      SceneLink.refuseIf(Files.isDirectory(file), file + " is a folder; name two files");
    }
    List<Change> changes = SceneChanges.between(old, now);
    if (json) {
      writeJson(changes);
    } else {
      ChangeLines.print(changes, color == null ? ChangeLines.suitsColor() : color, out);
    }
    return changes.isEmpty() ? SceneLink.SUCCESS : SceneLink.FINDINGS;
  }

  private void writeJson(List<Change> changes) throws IOException {
    Writer text = new OutputStreamWriter(out, UTF_8);
    JsonWriter writer = new JsonWriter(text);
    writer.setIndent("  ");
    writer.beginObject().name("version").value(JSON_VERSION).name("changes").beginArray();
    for (Change change : changes) {
      writer.beginObject().name("kind").value(change.kind().name().toLowerCase(Locale.ROOT));
      writer.name("object").value(change.object());
      writer.name("component").value(change.component());
      writer.name("field").value(change.field());
      writer.name("old").value(change.before());
      writer.name("new").value(change.after());
      writer.endObject();
    }
    writer.endArray().endObject();
    text.append('\n').flush();
  }
}
