package dev.scenelink.canonicalizer;

/**
 * Something that the two sides of a merge disagree about.
 *
 * <p>Only SceneLink makes these. Later releases may add components, so the constructor and record
 * patterns are not API.
 *
 * @param object the object's path, such as {@code Room/Guard[2]}, or empty for the whole file
 * @param component the component's type, or empty
 * @param field the field's path, or empty
 * @param reason what each side did, for people
 */
public record Conflict(String object, String component, String field, String reason) {
  /** Returns one line, such as {@code Room/Guard (Health) points: ours has 5, theirs has 7}. */
  @Override
  public String toString() {
    String place = Change.place(object, component, field);
    return Change.printable(place.isEmpty() ? reason : place + ": " + reason);
  }
}
