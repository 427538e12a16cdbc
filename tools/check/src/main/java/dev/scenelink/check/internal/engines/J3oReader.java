package dev.scenelink.check.internal.engines;

import dev.scenelink.check.internal.engines.J3oScene.Spatial;
import dev.scenelink.check.internal.engines.J3oScene.StoredRecord;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.scenes.internal.survey.Edit;
import dev.scenelink.scenes.internal.survey.Outline;
import java.nio.BufferUnderflowException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a jMonkeyEngine scene, without the engine or the game's controls. */
final class J3oReader {
  private J3oReader() {}

  static Outline read(Path file, byte[] bytes) {
    try {
      return outline(file, new J3oScene(new J3oFile(bytes)));
    } catch (BufferUnderflowException | IllegalArgumentException e) {
      throw J3oFile.damaged();
    }
  }

  /** A file's bytes after an edit. Every object but the changed user data keeps its bytes. */
  static byte[] edit(byte[] bytes, Edit edit) {
    try {
      J3oScene scene = new J3oScene(new J3oFile(bytes));
      Map<Integer, byte[]> replaced = new HashMap<>();
      for (Spatial host : scene.spatials) {
        for (StoredRecord stored : scene.recordsOn(host)) {
          String text = edit.applyTo(Records.parse(stored.text(), 0)).toText();
          if (!text.equals(stored.text())) {
            replaced.put(stored.wrapper(), scene.withText(stored.wrapper(), text));
          }
        }
      }
      List<String> notes = new ArrayList<>(scene.notes());
      if (notes.removeIf(text -> edit.spentNotes().contains(Records.parseNote(text)))) {
        replaced.putAll(scene.withNotes(notes));
      }
      return scene.file.with(replaced);
    } catch (BufferUnderflowException | IllegalArgumentException | IndexOutOfBoundsException e) {
      throw J3oFile.damaged();
    }
  }

  private static Outline outline(Path file, J3oScene scene) {
    String stored = scene.id();
    String id = stored == null ? String.valueOf(file.getFileName()) : stored;
    Outline outline = new Outline(Outline.Format.J3O, file, 0, id, id);
    scene.notes().forEach(text -> outline.notes.add(Records.parseNote(text)));
    for (Spatial host : scene.spatials) {
      List<StoredRecord> records = scene.recordsOn(host);
      LinkRecord own =
          records.stream()
              .filter(record -> record.object() == host.id())
              .map(record -> Records.parse(record.text(), 0))
              .findFirst()
              .orElse(null);
      String type = simpleName(scene.file.classOf(host.id()));
      Records.add(outline, host.path(), host.name(), type, 0, own);
      Map<String, Integer> namesakes = new HashMap<>();
      for (StoredRecord record : records) {
        if (record.object() != host.id()) {
          String part = simpleName(scene.file.classOf(record.object()));
          String key = host.path() + ":" + part + "#" + namesakes.merge(part, 1, Integer::sum);
          Records.add(outline, key, host.name(), part, 0, Records.parse(record.text(), 0));
        }
      }
    }
    return outline;
  }

  private static String simpleName(String className) {
    return className.substring(
        Math.max(className.lastIndexOf('.'), className.lastIndexOf('$')) + 1);
  }
}
