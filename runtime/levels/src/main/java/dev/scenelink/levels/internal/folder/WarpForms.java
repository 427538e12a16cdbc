package dev.scenelink.levels.internal.folder;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The ways in which a game's settings say that it writes its warps. It is immutable. */
public final class WarpForms {
  public static final WarpForms NONE =
      new WarpForms(Collections.emptyList(), Collections.emptyList(), false);

  /** The names of properties: a map's alone, or with those of x and y. The latter come first. */
  final List<List<String>> properties;

  final List<ScriptPattern> patterns;
  final boolean inPixels;

  private WarpForms(List<List<String>> properties, List<ScriptPattern> patterns, boolean inPixels) {
    this.properties = properties;
    this.patterns = patterns;
    this.inPixels = inPixels;
  }

  /** Takes {@code MAP} or {@code MAP:X:Y}, or throws an {@link IllegalArgumentException}. */
  public WarpForms withProperties(String text) {
    List<String> names = new ArrayList<>();
    for (String name : text.split(":", -1)) {
      names.add(name.trim());
    }
    if ((names.size() != 1 && names.size() != 3)
        || names.contains("")
        || names.stream().distinct().count() != names.size()
        || names.lastIndexOf(PropertyPair.OWN_NAME) >= (names.size() == 1 ? 0 : 1)) {
      throw PropertyPair.refusal(text);
    }
    List<List<String>> more = new ArrayList<>(properties);
    if (!more.contains(names)) {
      more.add(names);
    }
    more.sort((a, b) -> b.size() - a.size());
    return new WarpForms(more, patterns, inPixels);
  }

  /** Throws an {@link IllegalArgumentException} that says what is wrong with a pattern. */
  public WarpForms withPattern(String text) {
    ScriptPattern pattern = new ScriptPattern(text);
    List<ScriptPattern> more = new ArrayList<>(patterns);
    if (!more.contains(pattern)) {
      more.add(pattern);
    }
    return new WarpForms(properties, more, inPixels);
  }

  public WarpForms inPixels(boolean pixels) {
    return new WarpForms(properties, patterns, pixels);
  }

  /** Whether a pattern finds a warp in this text. */
  boolean isScript(String text) {
    return patterns.stream().anyMatch(pattern -> !pattern.matchesIn(text).isEmpty());
  }

  @Override
  public String toString() {
    return properties + " " + patterns + (inPixels ? " in pixels" : " in tiles");
  }
}
