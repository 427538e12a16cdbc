package dev.scenelink.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.stream.JsonWriter;
import dev.scenelink.canonicalizer.FileResult;
import dev.scenelink.canonicalizer.FileResult.Status;
import dev.scenelink.canonicalizer.Report;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.Locale;

/** The output of {@code --json}. */
final class JsonReport {
  private static final int VERSION = 1;

  private JsonReport() {}

  static void write(Report report, OutputStream out) throws IOException {
    Writer text = new OutputStreamWriter(out, UTF_8);
    JsonWriter json = new JsonWriter(text);
    json.setIndent("  ");
    json.beginObject().name("version").value(VERSION).name("files").beginArray();
    for (FileResult result : report.results()) {
      json.beginObject();
      json.name("path").value(result.file().toString().replace(File.separatorChar, '/'));
      json.name("status").value(name(result.status()));
      if (!result.reason().isEmpty()) {
        json.name("reason").value(result.reason());
      }
      if (result.line() != 0) {
        json.name("line").value(result.line());
      }
      json.endObject();
    }
    json.endArray();
    if (!report.warnings().isEmpty()) {
      json.name("warnings").beginArray();
      for (String warning : report.warnings()) {
        json.value(warning);
      }
      json.endArray();
    }
    json.name("summary").beginObject();
    for (Status status : Status.values()) {
      json.name(name(status)).value(report.count(status));
    }
    json.endObject().endObject();
    text.append('\n').flush();
  }

  private static String name(Status status) {
    return status.name().toLowerCase(Locale.ROOT);
  }
}
