package dev.scenelink.scenes.internal.yaml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The comments that a person typed into one document. Each goes back above or behind its line. If a
 * save no longer writes that line, it goes to the first line of its field, or else to the title.
 */
public final class Comments {
  private static final int TITLE = 1;

  /** A line's text, and which it is among the equal lines of its field. */
  private record Place(String field, String text, int repeat) {}

  private record Comment(Place place, String text, boolean isAbove) {}

  private final List<Comment> comments = new ArrayList<>();

  private Comments() {}

  /**
   * The comments of a valid document, or null if it has none.
   *
   * @param waiting the comments above its header, which give way to those below its last line
   */
  public static @Nullable Comments read(String header, String body, List<String> waiting) {
    List<String> lines = (header + '\n' + body).lines().toList();
    List<String> code =
        (header + '\n' + YamlReader.withoutHashesInValues(body))
            .lines()
            .map(line -> line.contains("#") ? line.substring(0, line.indexOf('#')) : line)
            .toList();
    List<Place> places = placesOf(code);
    Comments found = new Comments();
    for (int i = 0; i < lines.size(); i++) {
      Place place = places.get(i);
      String text = lines.get(i).substring(code.get(i).length()).strip();
      if (!code.get(i).isBlank()) {
        waiting.forEach(above -> found.comments.add(new Comment(place, above, true)));
        waiting.clear();
        if (!text.isEmpty()) {
          found.comments.add(new Comment(place, text, false));
        }
      } else if (!text.isEmpty()) {
        waiting.add(text);
      }
    }
    return found.comments.isEmpty() ? null : found;
  }

  /** Takes the lines of a document, from its header on. */
  private static List<Place> placesOf(List<String> lines) {
    List<Place> places = new ArrayList<>(lines.size());
    Map<List<String>, Integer> repeats = new HashMap<>();
    String field = "";
    int fieldIndent = 0;
    for (String line : lines) {
      String text = places.isEmpty() ? "---" : line.strip();
      int indent = text.isEmpty() ? 0 : indentOf(line);
      fieldIndent = fieldIndent == 0 ? indent : fieldIndent;
      if (indent > 0 && indent == fieldIndent && !text.startsWith("-")) {
        field = text.split(":", 2)[0];
      }
      places.add(new Place(field, text, repeats.merge(List.of(field, text), 1, Integer::sum)));
    }
    return places;
  }

  private static int indentOf(String line) {
    return line.length() - line.stripLeading().length();
  }

  /** Puts the comments into a document as {@link YamlWriter} lays it out. */
  String addTo(String document) {
    List<String> lines = document.lines().toList();
    List<Place> places = placesOf(lines);
    Map<Place, Integer> byPlace = new HashMap<>();
    Map<String, Integer> byField = new HashMap<>(Map.of("", TITLE));
    for (int i = 0; i < places.size(); i++) {
      byPlace.put(places.get(i), i);
      byField.putIfAbsent(places.get(i).field, i);
    }
    Map<Integer, List<Comment>> byLine = new HashMap<>();
    for (Comment comment : comments) {
      int otherwise = byField.getOrDefault(comment.place.field, TITLE);
      byLine
          .computeIfAbsent(byPlace.getOrDefault(comment.place, otherwise), i -> new ArrayList<>())
          .add(comment);
    }
    StringBuilder out = new StringBuilder();
    for (int i = 0; i < lines.size(); i++) {
      StringBuilder line = new StringBuilder(lines.get(i));
      for (Comment comment : byLine.getOrDefault(i, List.of())) {
        if (comment.isAbove) {
          out.append(" ".repeat(indentOf(lines.get(i)))).append(comment.text).append('\n');
        } else {
          line.append(' ').append(comment.text);
        }
      }
      out.append(line).append('\n');
    }
    return out.toString();
  }
}
