package dev.scenelink.runtime;

import dev.scenelink.runtime.internal.text.RecordText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a scene stores about one object: the ID that it answers to, and the links that it holds. */
public final class LinkRecord {
  private final Object object;
  private final @Nullable LinkId id;
  private final List<SavedLink> links;
  private final List<LinkId> aliases;

  /** The {@code id} is null for an object that has never been a target. */
  public LinkRecord(Object object, @Nullable LinkId id, List<SavedLink> links) {
    this.object = Objects.requireNonNull(object, "object");
    this.id = id;
    this.links = Collections.unmodifiableList(new ArrayList<>(links));
    this.aliases = Collections.emptyList();
  }

  private LinkRecord(LinkRecord record, List<LinkId> aliases) {
    this.object = record.object;
    this.id = record.id;
    this.links = record.links;
    this.aliases = Collections.unmodifiableList(new ArrayList<>(aliases));
  }

  /**
   * This record, with further IDs that the object answers to as it does to its own.
   *
   * @throws IllegalArgumentException if there are some, and the record has no ID
   */
  public LinkRecord withAliases(List<LinkId> aliases) {
    if (id == null && !aliases.isEmpty()) {
      throw new IllegalArgumentException("An object with aliases needs an ID. Make one the ID.");
    }
    return new LinkRecord(this, aliases);
  }

  /**
   * Reads what {@link #toText} wrote for an object.
   *
   * @throws LinkException if the text is damaged, or has a newer version
   */
  public static LinkRecord fromText(Object object, String text) {
    return RecordText.read(object, text);
  }

  /** The ID and the links as one versioned line of ASCII, for engines that can store a string. */
  public String toText() {
    return RecordText.write(this);
  }

  /** The object that this record is about. */
  public Object object() {
    return object;
  }

  /** The object's ID, or null if it has none. */
  public @Nullable LinkId id() {
    return id;
  }

  /** The further IDs that the object answers to. Most objects have none. */
  public List<LinkId> aliases() {
    return aliases;
  }

  /** The links that the object holds, ordered by field when SceneLink made the record. */
  public List<SavedLink> links() {
    return links;
  }
}
