package dev.scenelink.check.internal.engines;

import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.scenes.internal.survey.Outline;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts the objects of an engine's file into an outline, with what their link records say. */
final class Records {
  private Records() {}

  /** Reads a record's text. Its object is a stand-in. */
  static LinkRecord parse(String text, int line) {
    try {
      return LinkRecord.fromText(text, text);
    } catch (LinkException e) {
      throw new Refusal(line, String.valueOf(e.getMessage()));
    }
  }

  static ForwardingNote parseNote(String text) {
    try {
      return ForwardingNote.fromText(text);
    } catch (LinkException e) {
      throw new Refusal(0, String.valueOf(e.getMessage()));
    }
  }

  static void add(
      Outline scene, String key, String name, String type, int line, @Nullable LinkRecord record) {
    List<LinkId> ids = new ArrayList<>();
    if (record != null && record.id() != null) {
      ids.add(record.id());
      ids.addAll(record.aliases());
    }
    Outline.Item item = new Outline.Item(key, name, type, "", line, List.copyOf(ids), null);
    scene.items.add(item);
    if (record != null) {
      record.links().forEach(link -> scene.links.add(Outline.Link.of(item, line, link)));
    }
  }
}
