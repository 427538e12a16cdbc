package dev.scenelink.levels.internal.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An XML element with its line. */
public final class Xml {
  private final String file;
  private final int line;
  private final String name;

  /** Names and values in turn. */
  private final String[] attributes;

  final List<Xml> children = new ArrayList<>(0);
  String text = "";

  Xml(String file, int line, String name, String[] attributes) {
    this.file = file;
    this.line = line;
    this.name = name;
    this.attributes = attributes;
  }

  public String file() {
    return file;
  }

  public int line() {
    return line;
  }

  public String name() {
    return name;
  }

  public @Nullable String attribute(String key) {
    for (int i = 0; i < attributes.length; i += 2) {
      if (attributes[i].equals(key)) {
        return attributes[i + 1];
      }
    }
    return null;
  }

  public String attribute(String key, String fallback) {
    String value = attribute(key);
    return value != null ? value : fallback;
  }

  /** The text within an element that has no children. */
  public String text() {
    return text;
  }

  /** The children that have one of these names, in order. */
  public List<Xml> children(String... names) {
    List<Xml> found = new ArrayList<>();
    for (Xml child : children) {
      if (Arrays.asList(names).contains(child.name)) {
        found.add(child);
      }
    }
    return found;
  }
}
