package dev.scenelink.levels.internal.content;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a link spells the name of its map or of its object. */
public final class Written {
  /**
   * The way through {@link Values#raw}: a property's name, and then the names of members and the
   * positions in lists. It is empty for the holder's own name.
   */
  public final List<Object> path;

  /** That whole value, and the range of it that is the name. */
  public final String text;

  public final int start;
  public final int end;

  /** Whether the name is a path from the map's folder, and not just the end of one. */
  public final boolean isPath;

  public Written(List<Object> path, String text, int start, int end, boolean isPath) {
    this.path = path;
    this.text = text;
    this.start = start;
    this.end = end;
    this.isPath = isPath;
  }

  /**
   * A range without the white space at its ends. With no {@code property} it is of the own name.
   */
  public static Written trimmed(
      @Nullable String property, String text, int start, int end, boolean isPath) {
    String name = text.substring(start, end).trim();
    int from = text.indexOf(name, start);
    List<Object> path =
        property == null ? Collections.emptyList() : Collections.singletonList(property);
    return new Written(path, text, from, from + name.length(), isPath);
  }

  public String name() {
    return text.substring(start, end);
  }
}
