package dev.scenelink.canonicalizer;

/**
 * One difference between two versions of a scene.
 *
 * <p>Only SceneLink makes these. Later releases may add components, so the constructor and record
 * patterns are not API.
 *
 * @param kind what happened
 * @param object the object's path, such as {@code Room/Guard[2]}, in the newer version that has it
 * @param component the component's type, or empty
 * @param field the field's path, or empty
 * @param before the old value, name or path, or empty if there was none
 * @param after the new one, or empty if there is none
 */
public record Change(
    Kind kind, String object, String component, String field, String before, String after) {
  private static final int MOST_SHOWN = 160;

  /** What happened. Later releases may add kinds. */
  public enum Kind {
    /** The object, component, field or item is new. What lies within it is not listed again. */
    ADDED,
    /** It is gone, with all that lay within it. */
    REMOVED,
    /** The field has another value. */
    CHANGED,
    /** The object has another name. */
    RENAMED,
    /** The object or component has another parent, and perhaps another name. */
    MOVED,
    /** The object's children or components are in another order. */
    REORDERED,
    /** Objects of a prefab have other file IDs, which breaks the files that refer to them. */
    RENUMBERED
  }

  /** Returns one line for people, such as {@code ~ Room/Guard (Health) points: 10 -> 5}. */
  @Override
  public String toString() {
    String place = place(object, component, field);
    // Two long values are shown from just before where they part.
    int same = 0;
    while (same < Math.min(before.length(), after.length())
        && before.charAt(same) == after.charAt(same)) {
      same++;
    }
    int from =
        same > MOST_SHOWN / 2 && Math.max(before.length(), after.length()) > MOST_SHOWN
            ? same - 20
            : 0;
    String values = shown(before, from) + " -> " + shown(after, from);
    return printable(
        switch (kind) {
          case ADDED -> "+ " + place + (after.isEmpty() ? "" : ": " + shown(after, 0));
          case REMOVED -> "- " + place + (before.isEmpty() ? "" : ": " + shown(before, 0));
          case CHANGED -> "~ " + place + ": " + values;
          case RENAMED -> "> " + place + ": renamed from " + before;
          case MOVED -> "> " + place + ": moved from " + before;
          case REORDERED -> "> " + place + ": reordered, " + values;
          case RENUMBERED ->
              "! " + place + ": file ID " + values + ", which breaks references from other files";
        });
  }

  private static String shown(String value, int from) {
    int to = Math.min(value.length(), from + MOST_SHOWN);
    return value.isEmpty()
        ? "\"\""
        : (from > 0 ? "..." : "") + value.substring(from, to) + (to < value.length() ? "..." : "");
  }

  static String place(String object, String component, String field) {
    return (object + (component.isEmpty() ? "" : " (" + component + ")") + " " + field).strip();
  }

  /** A name may hold a line break or a terminal's escape, which must stay text. */
  static String printable(String line) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      text.append(c == '\n' ? "\\n" : Character.isISOControl(c) ? "\\u%04x".formatted((int) c) : c);
    }
    return text.toString();
  }
}
