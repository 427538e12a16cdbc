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
      throw new IllegalArgumentException(
          "\""
              + text
              + "\" is no pair of properties. Name the map's and the object's, as in"
              + " TargetMap:TargetId. One of them may be @name.");
    }
    return new PropertyPair(names[0].trim(), names[1].trim());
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
