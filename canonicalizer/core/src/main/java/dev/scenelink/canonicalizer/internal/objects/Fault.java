package dev.scenelink.canonicalizer.internal.objects;

/**
 * Something wrong with a file's structure.
 *
 * @param document the ID of the document that must be edited to mend it
 * @param other the ID that it concerns, or 0
 */
public record Fault(Kind kind, long document, long other) {
  /** What is wrong. */
  public enum Kind {
    /** The document refers to an ID that no document has. */
    DANGLING,
    /** The document lists a child, root or component twice. */
    LISTED_TWICE,
    /** The document lists one that names another parent or owner. */
    NOT_ITS_MEMBER,
    /** The document does not list one that names it as parent or owner. */
    NOT_LISTED,
    /** The document is its own ancestor. */
    PARENT_CYCLE,
    /** The document is a transform whose GameObject has another. */
    SECOND_TRANSFORM
  }

  /** Returns the rest of a sentence that starts with the document's name. */
  public String describe(String otherName) {
    return switch (kind) {
      case DANGLING -> "refers to " + otherName + ", which no document has";
      case LISTED_TWICE -> "lists " + otherName + " twice";
      case NOT_ITS_MEMBER -> "lists " + otherName + ", which names another parent or owner";
      case NOT_LISTED -> "does not list " + otherName + ", which belongs to it";
      case PARENT_CYCLE -> "would be its own ancestor";
      case SECOND_TRANSFORM -> "is a second transform of the GameObject " + otherName;
    };
  }
}
