package dev.scenelink.check.internal.engines;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.badlogic.gdx.utils.JsonValue;
import dev.scenelink.artemis.internal.json.SaveFile;
import dev.scenelink.artemis.internal.json.SaveFileException;
import dev.scenelink.artemis.internal.json.StableText;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.scenes.internal.survey.Edit;
import dev.scenelink.scenes.internal.survey.Outline;
import dev.scenelink.scenes.internal.survey.Wording;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** Reads a save of artemis-odb with its adapter's parser, which needs no world and no classes. */
final class ArtemisReader {
  private ArtemisReader() {}

  private static SaveFile parse(byte[] bytes) {
    try {
      return SaveFile.parse(UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString());
    } catch (CharacterCodingException e) {
      throw new Refusal(0, "The text is not UTF-8. Save it again in that encoding.");
    } catch (SaveFileException e) {
      throw new Refusal(e.line(), e.reason());
    }
  }

  static Outline read(Path file, byte[] bytes) {
    SaveFile save = parse(bytes);
    String stored = save.id();
    String id =
        stored == null ? String.valueOf(file.getFileName()).replaceFirst("\\.\\w+$", "") : stored;
    Outline outline = new Outline(Outline.Format.ARTEMIS, file, save.lineOf("scene"), id, id);
    outline.notes.addAll(save.notes());
    Map<String, String> names = new LinkedHashMap<>();
    for (JsonValue entity = save.json().getChild("entities");
        entity != null;
        entity = entity.next) {
      names.put(entity.name, nameOf(entity));
    }
    names.forEach(
        (number, name) ->
            Records.add(
                outline, number, name, "", save.lineOf(number), save.records().get(number)));
    for (Map.Entry<String, LinkRecord> record : save.records().entrySet()) {
      String key = record.getKey();
      String[] entityAndComponent = key.split("\\.", 2);
      String name = names.get(entityAndComponent[0]);
      if (name == null) {
        throw new Refusal(
            save.lineOf(key),
            "The link record %s is of nothing in the file. Correct or delete it."
                .formatted(Wording.quote(key)));
      }
      if (entityAndComponent.length == 2) {
        Records.add(outline, key, name, entityAndComponent[1], save.lineOf(key), record.getValue());
      }
    }
    return outline;
  }

  /** A file's bytes after an edit, as a save would write them. */
  static byte[] edit(byte[] bytes, Edit edit) {
    SaveFile save = parse(bytes);
    JsonValue json = save.json();
    for (JsonValue text = json.require(SaveFile.HEADER).getChild("records");
        text != null;
        text = text.next) {
      text.set(edit.applyTo(Records.parse(text.asString(), 0)).toText());
    }
    JsonValue notes = json.get(SaveFile.NOTES);
    if (notes != null) {
      for (JsonValue note = notes.child; note != null; note = note.next) {
        if (edit.spentNotes().contains(Records.parseNote(note.asString()))) {
          note.remove();
        }
      }
      if (notes.child == null) {
        notes.remove();
      }
    }
    boolean pretty = new String(bytes, UTF_8).strip().contains("\n");
    return StableText.of(json, number -> number, pretty).getBytes(UTF_8);
  }

  /** An entity has a name only if the game gave it a key or a tag. */
  private static String nameOf(JsonValue entity) {
    for (String member : new String[] {"key", "tag"}) {
      JsonValue name = entity.isObject() ? entity.get(member) : null;
      if (name != null && name.isString()) {
        return name.asString();
      }
    }
    return "entity " + entity.name;
  }
}
