package dev.scenelink.levels.internal.folder;

import org.jspecify.annotations.Nullable;

/** Two Tiled properties that make one link: one names a map, and the other an object in it. */
public final class PropertyPair {
  /** Stands for the name of the object that has the link. */
  static final String OWN_NAME = "@name";

  final String map;
  final String object;

  private PropertyPair(String map, String object) {
    this.map = map;
    this.object = object;
  }

  /** Reads {@code MAP:OBJECT}, or throws an {@link IllegalArgumentException} that says the form. */
  public static PropertyPair parse(String text) {
    String[] names = text.split(":", -1);
    if (names.length != 2
        || names[0].trim().isEmpty()
        || names[1].trim().isEmpty()
        || names[0].trim().equals(names[1].trim())) {
      throw refusal(text);
    }
    return new PropertyPair(names[0].trim(), names[1].trim());
  }

  static IllegalArgumentException refusal(String text) {
    return new IllegalArgumentException(
        "\""
            + text
            + "\" does not name the properties of a link. Name the map's and the object's, as in"
            + " TargetMap:TargetId; the map's alone; or the map's and a cell's, as in map:x:y."
            + " Beside a property, @name stands for the object's own name.");
  }

  /** Whether a property is one of the two. */
  public boolean has(String property) {
    return map.equalsIgnoreCase(property) || object.equalsIgnoreCase(property);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof PropertyPair && toString().equalsIgnoreCase(other.toString());
  }

  @Override
  public int hashCode() {
    return toString().length();
  }

  @Override
  public String toString() {
    return map + ":" + object;
  }
}
