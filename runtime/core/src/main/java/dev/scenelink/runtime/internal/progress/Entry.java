package dev.scenelink.runtime.internal.progress;

import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.SavedLink;
import dev.scenelink.runtime.internal.text.Marks;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What play has changed about one object and its parts. It is filed under the scene whose file has
 * the object, wherever that is now, and under an ID that no move changes.
 */
public final class Entry {
  private static final String[] NO_VALUES = {};

  public final SceneProgress home;
  public LinkId id;

  /** The text that the ID derives from, if that is shorter. */
  public @Nullable String key;

  public long marks = Marks.NONE;

  /**
   * The name that version 1 of the text gave it, until its object has been seen. Such an entry may
   * turn out to be about a part.
   */
  public @Nullable String oldName;

  public boolean dead;
  public boolean disabled;

  /** Whether a link made in play leads here, so that the marks are worth keeping by themselves. */
  public boolean pinned;

  /** Whether it has lost its object to an edit of the file, and applies only to an exact match. */
  public boolean doubtful;

  /** Whether its object respawns, so that it is never saved. */
  public boolean fleeting;

  /** The name of the scene that the object is in, if it has ever moved. */
  public @Nullable String at;

  /** The IDs of a moved object's parts and its aliases, which links follow too. */
  public List<LinkId> otherIds = Collections.emptyList();

  /** How to make an object that was spawned in play. */
  public @Nullable String recipe;

  /** The engine's own state. */
  public @Nullable String note;

  /** The name and the text of each {@code @Saved} field that has changed, in turn. */
  public String[] values = NO_VALUES;

  /** Those of them that the object in play does not show: they did not fit, or changed nothing. */
  public String[] unapplied = NO_VALUES;

  /** All the links of each field whose links have changed, by the field's name. */
  public @Nullable Map<String, List<SavedLink>> links;

  Entry(SceneProgress home, LinkId id) {
    this.home = home;
    this.id = id;
  }

  /** The name of a field in an entry, which tells it from a namesake on another part. */
  public static String nameOf(String className, String field) {
    return className + '.' + field;
  }

  public static String classIn(String name) {
    return name.substring(0, name.indexOf('.'));
  }

  public static String fieldIn(String name) {
    return name.substring(name.indexOf('.') + 1);
  }

  public static String[] toArray(List<String> values) {
    return values.toArray(NO_VALUES);
  }

  /** The name of the scene that the object belongs in now. */
  public String scene() {
    return at != null ? at : home.key.name;
  }

  /** Whether the object is alive in another scene than the one whose file has it. */
  public boolean isAway() {
    return !dead && at != null && !at.equals(home.key.name);
  }

  /** Whether it says nothing that the object's file does not. */
  public boolean isBlank() {
    return !dead
        && !disabled
        && at == null
        && recipe == null
        && note == null
        && values.length == 0
        && links == null;
  }

  public void putLinks(String name, List<SavedLink> saved) {
    if (links == null) {
      links = new TreeMap<>();
    }
    links.put(name, saved);
  }

  /** Forgets what was true of the object while it lived. */
  public void clearState() {
    disabled = false;
    note = null;
    values = NO_VALUES;
    unapplied = NO_VALUES;
    links = null;
  }

  /** A copy that is in no progress. */
  public Entry copy() {
    Entry copy = new Entry(home, id);
    copy.key = key;
    copy.marks = marks;
    copy.oldName = oldName;
    copy.dead = dead;
    copy.disabled = disabled;
    copy.pinned = pinned;
    copy.fleeting = fleeting;
    copy.at = at;
    copy.otherIds = otherIds;
    copy.recipe = recipe;
    copy.note = note;
    copy.values = values;
    copy.links = links == null ? null : new TreeMap<>(links);
    return copy;
  }

  /** Names the object for a message, as well as that can be done without its file. */
  public String describe() {
    return oldName != null && !oldName.isEmpty()
        ? oldName
        : "the object " + (key != null ? '"' + key + '"' : home.key.translate(id));
  }
}
