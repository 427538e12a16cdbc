package dev.scenelink.artemis;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.JsonReader;
import com.badlogic.gdx.utils.JsonValue;
import com.badlogic.gdx.utils.SerializationException;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkRecord;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A scene's file, parsed but not yet made into entities. Any thread may read one, and it can be
 * {@linkplain SceneLinkSystem#load(ParsedScene, dev.scenelink.runtime.SceneInstance) loaded} any
 * number of times.
 */
public final class ParsedScene {
  static final String HEADER = "sceneLink";
  static final int VERSION = 1;

  private static final List<String> KNOWN_MEMBERS =
      Arrays.asList(HEADER, "metadata", "componentIdentifiers", "entities", "archetypes");

  final FileHandle file;
  final JsonValue json;
  final List<JsonValue> customMembers = new ArrayList<>();

  /** By entity number, or by that, a dot and a component's name. Their objects are stand-ins. */
  final Map<String, LinkRecord> records = new LinkedHashMap<>();

  private final String id;

  private ParsedScene(FileHandle file, JsonValue json) {
    this.file = file;
    this.json = json;
    for (JsonValue member = json.child; member != null; member = member.next) {
      if (!KNOWN_MEMBERS.contains(member.name)) {
        customMembers.add(member);
      }
    }
    JsonValue header = json.get(HEADER);
    id = header == null ? file.nameWithoutExtension() : readHeader(header);
  }

  /**
   * Reads a file that SceneLink or plain artemis saved. The latter has no id, so it gets the file's
   * name without its extension.
   *
   * @throws IOException if the file is missing or malformed, or has a newer version
   */
  public static ParsedScene read(FileHandle file) throws IOException {
    try {
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(file.readBytes())).toString();
      JsonValue json = new JsonReader().parse(text.startsWith("\uFEFF") ? text.substring(1) : text);
      if (json == null || !json.isObject() || !json.has("componentIdentifiers")) {
        throw new IOException(
            file + ": This is not an artemis save, as it has no \"componentIdentifiers\".");
      }
      return new ParsedScene(file, json);
    } catch (CharacterCodingException e) {
      throw new IOException(file + ": The text is not UTF-8. Save it again in that encoding.", e);
    } catch (GdxRuntimeException e) {
      throw new IOException(
          file + (file.exists() ? ": It cannot be read." : ": File not found."), e);
    } catch (SerializationException | LinkException e) {
      throw new IOException(file + ": " + e.getMessage(), e);
    }
  }

  /** The scene's id. */
  public String id() {
    return id;
  }

  private String readHeader(JsonValue header) {
    JsonValue version = header.get("version");
    if (version != null && version.isLong() && version.asLong() > VERSION) {
      throw new LinkException(
          String.format(
              "Its links have version %s, and this SceneLink reads version %s. Upgrade SceneLink.",
              version.asLong(), VERSION));
    }
    JsonValue scene = header.get("scene");
    JsonValue texts = header.get("records");
    require(version != null && version.isLong() && version.asLong() == VERSION, "no version");
    if (scene == null || !scene.isString() || texts == null || !texts.isObject()) {
      throw damaged("no \"scene\" or no \"records\"");
    }
    for (JsonValue text = texts.child; text != null; text = text.next) {
      require(text.isString(), "a record \"" + text.name + "\" that is no string");
      LinkRecord record = LinkRecord.fromText(text.name, text.asString());
      require(records.put(text.name, record) == null, "two records \"" + text.name + "\"");
    }
    return scene.asString();
  }

  private static void require(boolean condition, String fault) {
    if (!condition) {
      throw damaged(fault);
    }
  }

  private static LinkException damaged(String fault) {
    return new LinkException(
        String.format(
            "\"%s\" has %s. Correct it, or restore the file from version control.", HEADER, fault));
  }
}
