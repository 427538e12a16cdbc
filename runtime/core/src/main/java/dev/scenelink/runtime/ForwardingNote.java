package dev.scenelink.runtime;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.internal.text.RecordText;
import org.jspecify.annotations.Nullable;

/**
 * Says that a target has moved to another scene, for the links that still name its old one. Both
 * scenes store the note. The one that it left sends such links on, and the one that it entered
 * knows by the note that they have found the right object.
 *
 * <p>A note whose two addresses are equal sends nothing on. It keeps the derived ID of a destroyed
 * object from being given again.
 */
public final class ForwardingNote {
  private final LinkAddress from;
  private final LinkAddress to;

  /** A note that the object at one address is now at another. */
  public ForwardingNote(LinkAddress from, LinkAddress to) {
    this.from = requireNonNull(from, "from");
    this.to = requireNonNull(to, "to");
  }

  /**
   * Reads what {@link #toText} wrote.
   *
   * @throws LinkException if the text is damaged, or has a newer version
   */
  public static ForwardingNote fromText(String text) {
    return RecordText.readNote(text);
  }

  /** The note as one versioned line of ASCII, for engines that can store a string. */
  public String toText() {
    return RecordText.write(this);
  }

  /** Where the target was. */
  public LinkAddress from() {
    return from;
  }

  /** Where it went. The ID differs only if it went into an instance, or out of one. */
  public LinkAddress to() {
    return to;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ForwardingNote
        && ((ForwardingNote) other).from.equals(from)
        && ((ForwardingNote) other).to.equals(to);
  }

  @Override
  public int hashCode() {
    return from.hashCode() * 31 + to.hashCode();
  }

  @Override
  public String toString() {
    return from + " -> " + to;
  }
}
