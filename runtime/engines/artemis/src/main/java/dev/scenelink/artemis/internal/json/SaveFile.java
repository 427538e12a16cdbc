package dev.scenelink.artemis.internal.json;

import com.badlogic.gdx.utils.JsonReader;
import com.badlogic.gdx.utils.JsonValue;
import com.badlogic.gdx.utils.SerializationException;
import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SavedLink;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An artemis save, parsed, with the scene's id, records and notes if SceneLink wrote it. */
public final class SaveFile {
  /** The member that SceneLink adds. */
  public static final String HEADER = "sceneLink";

  /** The version of that member. */
  public static final int VERSION = 1;

  /**
   * The member that holds forwarding notes, each with a version of its own. It is outside the
   * header because release 1.0.0 writes back the members that it does not know.
   */
  public static final String NOTES = "sceneLinkNotes";

  /** Artemis makes an array as long as the highest number. */
  private static final int HIGHEST_ENTITY = (1 << 24) - 1;

  private static final List<String> ARTEMIS_MEMBERS =
      Arrays.asList("metadata", "componentIdentifiers", "entities", "archetypes");
  private static final List<String> HEADER_MEMBERS = Arrays.asList("version", "scene", "records");
  private static final Pattern RECORD = Pattern.compile("\\s*scenelink\\d+ ");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");
  private static final Pattern KEY =
      Pattern.compile("(?<![\\w.$])\"?([\\w.$ -]++)\"?[ \\t]*+:|\\n");

  private final String text;
  private final JsonValue json;
  private final List<JsonValue> customMembers = new ArrayList<>();
  private final Map<String, LinkRecord> records = new LinkedHashMap<>();
  private final List<ForwardingNote> notes = new ArrayList<>();
  private @Nullable String id;
  private @Nullable Map<String, Integer> lines;

  private SaveFile(String text, JsonValue json) {
    this.text = text;
    this.json = json;
  }

  /** Parses a file that SceneLink or plain artemis saved. */
  public static SaveFile parse(String text) throws SaveFileException {
    JsonValue json;
    try {
      json = new JsonReader().parse(text.startsWith("\uFEFF") ? text.substring(1) : text);
    } catch (SerializationException e) {
      throw new SaveFileException(0, String.valueOf(e.getMessage()), e);
    }
    if (json == null || !json.isObject() || !json.has("componentIdentifiers")) {
      throw new SaveFileException(
          0, "This is not an artemis save, as it has no \"componentIdentifiers\".", null);
    }
    SaveFile file = new SaveFile(text, json);
    file.readMembers();
    file.checkEntityNumbers();
    return file;
  }

  /** The scene's id, or null if plain artemis saved the file. */
  public @Nullable String id() {
    return id;
  }

  /** The whole file. */
  public JsonValue json() {
    return json;
  }

  /** What a game's own {@code SaveFileFormat} put in the file. */
  public List<JsonValue> customMembers() {
    return customMembers;
  }

  /**
   * The records by key. A key is an entity's number, or that, a dot and a component's name. Each
   * record's object is its key.
   */
  public Map<String, LinkRecord> records() {
    return records;
  }

  public List<ForwardingNote> notes() {
    return notes;
  }

  /** The first line on which a member has this name, or 0. The parser keeps no positions. */
  public int lineOf(String key) {
    if (lines == null) {
      lines = new HashMap<>();
      int line = 1;
      for (Matcher found = KEY.matcher(text); found.find(); ) {
        if (found.group(1) == null) {
          line++;
        } else {
          lines.putIfAbsent(found.group(1).trim(), line);
        }
      }
    }
    return lines.getOrDefault(key, 0);
  }

  /** The refusal of a record whose key names no entity or component. */
  public SaveFileException strayRecord(String key) {
    return refusal(
        key, "The link record \"" + key + "\" is of nothing in the file. Correct or delete it.");
  }

  private void readMembers() throws SaveFileException {
    for (JsonValue member = json.child; member != null; member = member.next) {
      if (member.name.equals(HEADER)) {
        if (id != null) {
          throw refusal(HEADER, "The file has \"" + HEADER + "\" twice. Merge the two.");
        }
        readHeader(member);
      } else if (member.name.equalsIgnoreCase(NOTES)) {
        readNotes(member);
      } else if (member.name.equalsIgnoreCase(HEADER) || holdsRecords(member)) {
        throw refusal(
            member.name,
            "The links in \"" + member.name + "\" would be lost. Rename it to \"" + HEADER + "\".");
      } else if (!ARTEMIS_MEMBERS.contains(member.name)) {
        customMembers.add(member);
      }
    }
  }

  private static boolean holdsRecords(JsonValue member) {
    JsonValue first = member.isObject() ? member.getChild("records") : null;
    return first != null && first.isString() && RECORD.matcher(first.asString()).lookingAt();
  }

  private void readHeader(JsonValue header) throws SaveFileException {
    JsonValue version = header.isObject() ? header.get("version") : null;
    if (version == null || !version.isLong() || version.asLong() < 1) {
      throw damaged(HEADER, "no version");
    }
    if (version.asLong() > VERSION) {
      throw refusal(
          "version",
          String.format(
              "Its links have version %s, and this SceneLink reads version %s. Upgrade SceneLink.",
              version.asLong(), VERSION));
    }
    JsonValue scene = header.get("scene");
    JsonValue texts = header.get("records");
    if (scene == null || !scene.isString() || texts == null || !texts.isObject()) {
      throw damaged(HEADER, "no \"scene\" or no \"records\"");
    }
    Set<String> seen = new HashSet<>();
    for (JsonValue member = header.child; member != null; member = member.next) {
      if (!seen.add(member.name)) {
        throw damaged(member.name, "\"" + member.name + "\" twice");
      } else if (!HEADER_MEMBERS.contains(member.name) && member.size > 0) {
        throw damaged(member.name, "\"" + member.name + "\", whose content would be lost");
      }
    }
    id = scene.asString();
    for (JsonValue record = texts.child; record != null; record = record.next) {
      readRecord(record);
    }
  }

  private void readRecord(JsonValue member) throws SaveFileException {
    String key = member.name;
    if (!member.isString()) {
      throw damaged(key, "a record \"" + key + "\" that is no string");
    }
    LinkRecord record;
    try {
      record = LinkRecord.fromText(key, member.asString());
    } catch (LinkException e) {
      throw new SaveFileException(lineOf(key), String.valueOf(e.getMessage()), e);
    }
    if (records.put(key, record) != null) {
      throw damaged(key, "two records \"" + key + "\"");
    }
    Map<String, String> spellings = new HashMap<>();
    for (SavedLink link : record.links()) {
      String other = spellings.put(link.fieldName() + '[' + link.slot(), link.field());
      if (other != null) {
        throw damaged(key, "two links for one place, " + other + " and " + link.field());
      }
    }
  }

  private void readNotes(JsonValue texts) throws SaveFileException {
    if (!texts.isArray()) {
      throw refusal(texts.name, "\"" + NOTES + "\" is no array. Restore it from version control.");
    }
    for (JsonValue note = texts.child; note != null; note = note.next) {
      try {
        notes.add(ForwardingNote.fromText(note.isString() ? note.asString() : note.toString()));
      } catch (LinkException e) {
        throw new SaveFileException(lineOf(texts.name), String.valueOf(e.getMessage()), e);
      }
    }
  }

  private void checkEntityNumbers() throws SaveFileException {
    Set<Integer> numbers = new HashSet<>();
    for (JsonValue entity = json.getChild("entities"); entity != null; entity = entity.next) {
      String name = String.valueOf(entity.name);
      if (!NUMBER.matcher(name).matches() || Integer.parseInt(name) > HIGHEST_ENTITY) {
        throw refusal(
            name,
            "\"" + name + "\" is no entity number. Use one from 0 to " + HIGHEST_ENTITY + ".");
      } else if (!numbers.add(Integer.parseInt(name))) {
        throw refusal(name, "Two entities have the number " + name + ". Give one another.");
      }
    }
  }

  private SaveFileException damaged(String key, String fault) {
    return refusal(
        key,
        String.format(
            "\"%s\" has %s. Correct it, or restore the file from version control.", HEADER, fault));
  }

  private SaveFileException refusal(String key, String reason) {
    return new SaveFileException(lineOf(key), reason, null);
  }
}
