package dev.scenelink.runtime.internal.text;

import static dev.scenelink.runtime.internal.text.Words.escape;
import static dev.scenelink.runtime.internal.text.Words.unescape;

import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkAddress;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.SavedLink;
import java.util.ArrayList;
import java.util.List;

/**
 * The text forms of what a scene stores, in {@link Words}.
 *
 * <p>A {@link LinkRecord} is {@code scenelink1 <id or -> (<field>,<scene>,<id>)...}. One with
 * aliases starts with {@code scenelink-aliased1}, and they follow its ID after commas. A {@link
 * ForwardingNote} is {@code scenelink-moved1 <scene>,<id> <scene>,<id>}.
 */
public final class RecordText {
  private static final String RECORD = "scenelink";
  private static final String ALIASED = "scenelink-aliased";
  private static final String NOTE = "scenelink-moved";
  private static final String NO_ID = "-";

  private RecordText() {}

  public static String write(LinkRecord record) {
    StringBuilder text = new StringBuilder(record.aliases().isEmpty() ? RECORD : ALIASED).append(1);
    text.append(' ').append(record.id() == null ? NO_ID : record.id());
    for (LinkId alias : record.aliases()) {
      text.append(',').append(alias);
    }
    for (SavedLink link : record.links()) {
      text.append(' ').append(write(link));
    }
    return text.toString();
  }

  public static LinkRecord read(Object object, String text) {
    String[] words = text.trim().split(" +", -1);
    boolean aliased = words[0].startsWith(ALIASED);
    boolean known = Words.isHeader(words[0], aliased ? ALIASED : RECORD, "A link record");
    try {
      if (!known || words.length < 2) {
        throw new IllegalArgumentException("It must start with " + RECORD + "1 and an ID or -.");
      }
      List<SavedLink> links = new ArrayList<>();
      for (int i = 2; i < words.length; i++) {
        links.add(readLink(words[i]));
      }
      if (!aliased) {
        return new LinkRecord(
            object, words[1].equals(NO_ID) ? null : LinkId.parse(words[1]), links);
      }
      List<LinkId> ids = new ArrayList<>();
      for (String id : words[1].split(",", -1)) {
        ids.add(LinkId.parse(id));
      }
      return new LinkRecord(object, ids.get(0), links).withAliases(ids.subList(1, ids.size()));
    } catch (IllegalArgumentException e) {
      throw damaged("link record", text, e);
    }
  }

  public static String write(ForwardingNote note) {
    return NOTE + "1 " + write(note.from()) + ' ' + write(note.to());
  }

  public static ForwardingNote readNote(String text) {
    String[] words = text.trim().split(" +", -1);
    try {
      if (!Words.isHeader(words[0], NOTE, "A forwarding note") || words.length != 3) {
        throw new IllegalArgumentException("It must be " + NOTE + "1 and two addresses.");
      }
      return new ForwardingNote(readAddress(words[1]), readAddress(words[2]));
    } catch (IllegalArgumentException e) {
      throw damaged("forwarding note", text, e);
    }
  }

  public static String write(SavedLink link) {
    return escape(link.field()) + ',' + escape(link.scene()) + ',' + link.target();
  }

  public static SavedLink readLink(String word) {
    String[] parts = Words.parts(word, "field,scene,ID");
    return new SavedLink(unescape(parts[0]), unescape(parts[1]), LinkId.parse(parts[2]));
  }

  public static String write(LinkAddress address) {
    return escape(address.scene()) + ',' + address.id();
  }

  public static LinkAddress readAddress(String word) {
    String[] parts = Words.parts(word, "scene,ID");
    return LinkAddress.of(unescape(parts[0]), LinkId.parse(parts[1]));
  }

  private static LinkException damaged(String what, String text, IllegalArgumentException e) {
    return new LinkException(
        "The "
            + what
            + " \""
            + text
            + "\" is damaged. "
            + e.getMessage()
            + " Correct it, or restore the file from version control.",
        e);
  }
}
