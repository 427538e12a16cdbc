package dev.scenelink.check.internal.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import dev.scenelink.scenes.internal.survey.Connection;
import dev.scenelink.scenes.internal.survey.Fault;
import dev.scenelink.scenes.internal.survey.Outline;
import dev.scenelink.scenes.internal.survey.Survey;
import dev.scenelink.scenes.internal.survey.Wording;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.Locale;

/** The two outputs for tools. Members may be added within a version, but none changed. */
public final class JsonOutput {
  private static final int VERSION = 1;

  private JsonOutput() {}

  public static void writeReport(Survey survey, Writer out) throws IOException {
    JsonGenerator json = start(out);
    json.writeArrayFieldStart("problems");
    for (Fault fault : survey.faults) {
      json.writeStartObject();
      writePlace(json, fault.file(), fault.line());
      json.writeStringField("severity", fault.cause().isError ? "error" : "warning");
      json.writeStringField("cause", fault.cause().code());
      writeUnlessEmpty(json, "object", fault.object());
      writeUnlessEmpty(json, "field", fault.field());
      json.writeStringField("message", fault.message());
      json.writeEndObject();
    }
    json.writeEndArray();
    long errors = survey.faults.stream().filter(fault -> fault.cause().isError).count();
    json.writeObjectFieldStart("summary");
    json.writeNumberField("scenes", survey.sceneCount());
    json.writeNumberField("links", survey.connections.size());
    json.writeNumberField("errors", errors);
    json.writeNumberField("warnings", survey.faults.size() - errors);
    json.writeEndObject();
    finish(json);
  }

  public static void writeGraph(Survey survey, Writer out) throws IOException {
    JsonGenerator json = start(out);
    json.writeArrayFieldStart("scenes");
    for (Outline scene : survey.scenes) {
      json.writeStartObject();
      json.writeStringField("id", scene.id);
      json.writeStringField("name", scene.name);
      json.writeStringField("format", scene.format.name().toLowerCase(Locale.ROOT));
      writePlace(json, scene.file, 0);
      json.writeEndObject();
    }
    json.writeEndArray();
    json.writeArrayFieldStart("links");
    for (Connection connection : survey.connections) {
      writeLink(json, connection);
    }
    json.writeEndArray();
    finish(json);
  }

  private static void writeLink(JsonGenerator json, Connection connection) throws IOException {
    Outline.Link link = connection.link();
    json.writeStartObject();
    json.writeStringField("scene", connection.from().id);
    json.writeStringField("holder", link.holder().name());
    writeUnlessEmpty(json, "holderId", link.holder().editorId());
    json.writeStringField("field", link.field());
    json.writeStringField(
        "targetScene", connection.to() == null ? link.scene() : connection.to().id);
    json.writeStringField(
        "target", connection.target() == null ? link.target() : connection.target().name());
    writeUnlessEmpty(
        json, "targetId", connection.target() == null ? "" : connection.target().editorId());
    json.writeStringField(
        "status", connection.broken() == null ? "ok" : connection.broken().code());
    writePlace(json, connection.from().file, link.line());
    json.writeEndObject();
  }

  private static void writePlace(JsonGenerator json, Path file, int line) throws IOException {
    writeUnlessEmpty(json, "path", Wording.slashed(file));
    if (line != 0) {
      json.writeNumberField("line", line);
    }
  }

  private static void writeUnlessEmpty(JsonGenerator json, String name, String value)
      throws IOException {
    if (!value.isEmpty()) {
      json.writeStringField(name, value);
    }
  }

  private static JsonGenerator start(Writer out) throws IOException {
    DefaultIndenter lines = new DefaultIndenter("  ", "\n");
    Separators separators =
        Separators.createDefaultInstance()
            .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
            .withArrayEmptySeparator("");
    JsonGenerator json = new JsonFactory().createGenerator(out);
    json.setPrettyPrinter(
        new DefaultPrettyPrinter(separators).withObjectIndenter(lines).withArrayIndenter(lines));
    json.writeStartObject();
    json.writeNumberField("version", VERSION);
    return json;
  }

  private static void finish(JsonGenerator json) throws IOException {
    json.writeEndObject();
    json.writeRaw('\n');
    json.flush();
  }
}
