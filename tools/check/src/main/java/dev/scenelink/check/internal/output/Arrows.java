package dev.scenelink.check.internal.output;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The arrows of a map. Links with the same ends share one, which has two heads if they oppose. */
final class Arrows {
  /** How an arrow looks. Later ones are drawn over earlier ones. */
  enum Kind {
    BETWEEN("between", "#1565c0", "between scenes"),
    WITHIN("within", "#00897b", "within a scene"),
    BROKEN("broken", "#d32f2f", "broken");

    private final String style;
    private final String colour;
    private final String meaning;

    Kind(String style, String colour, String meaning) {
      this.style = style;
      this.colour = colour;
      this.meaning = meaning;
    }
  }

  private static final int MAX_TOOLTIPS = 4;

  /** A shorter arrow would be all head, and is drawn as a loop. */
  private static final double SHORTEST = 20;

  /** {@code outwards} says that the arrow joins two rows of one card, and must pass beside it. */
  private record Arrow(Point from, Point to, Kind kind, boolean outwards) {}

  private final Map<Arrow, List<String>> tooltips = new LinkedHashMap<>();
  private final Map<Arrow, List<String>> fields = new HashMap<>();
  private final Set<Arrow> mutual = new HashSet<>();

  void add(Point from, Point to, Kind kind, boolean outwards, String field, String tooltip) {
    Arrow arrow = new Arrow(from, to, kind, outwards);
    Arrow back = new Arrow(to, from, kind, outwards);
    if (!arrow.equals(back) && tooltips.containsKey(back)) {
      arrow = back;
      mutual.add(back);
    }
    addTooltip(tooltips.computeIfAbsent(arrow, key -> new ArrayList<>(1)), tooltip);
    addTooltip(fields.computeIfAbsent(arrow, key -> new ArrayList<>(1)), field);
  }

  /** Adds a text to those that are shown together, unless it is there or they are enough. */
  static void addTooltip(List<String> texts, String tooltip) {
    if (texts.size() <= MAX_TOOLTIPS && !texts.contains(tooltip)) {
      texts.add(texts.size() < MAX_TOOLTIPS ? tooltip : "and more");
    }
  }

  /** Defines the heads of each kind of arrow, and shows that kind. */
  static void writeLegend(Svg svg) throws IOException {
    double x = MapLayout.MARGIN;
    for (Kind kind : Kind.values()) {
      writeHead(svg, kind.style, "refX=\"15\"", "0,0 12,5 0,10", kind.colour);
      writeHead(svg, kind.style + "-back", "refX=\"-3\"", "12,0 0,5 12,10", kind.colour);
      svg.markup("<path class=\"" + kind.style + "\" d=\"M% 60h40\"/>\n", x);
      svg.text("legend", x + 48, 64, kind.meaning);
      x += 160;
    }
  }

  private static void writeHead(Svg svg, String id, String tip, String points, String colour)
      throws IOException {
    svg.markup(
        """
        <marker id="%s" markerUnits="userSpaceOnUse" markerWidth="12" markerHeight="10" %s \
        refY="5" orient="auto"><polygon points="%s" fill="%s"/></marker>
        """
            .formatted(id, tip, points, colour));
  }

  /** Draws the arrows, and tells {@code heads} the room of each head, which no label may cover. */
  void write(Svg svg, Consumer<Area> heads) throws IOException {
    for (Kind kind : Kind.values()) {
      for (Map.Entry<Arrow, List<String>> entry : tooltips.entrySet()) {
        if (entry.getKey().kind == kind) {
          Point middle = write(svg, entry.getKey(), heads);
          svg.end("path", String.join("; ", entry.getValue()));
          String names = String.join(", ", fields.getOrDefault(entry.getKey(), List.of()));
          svg.text("field", middle.x(), middle.y() - 6, names);
        }
      }
    }
  }

  /** Starts the arrow's element, and returns the middle of its curve. */
  private Point write(Svg svg, Arrow arrow, Consumer<Area> heads) throws IOException {
    Point from = arrow.from;
    Point to = arrow.to;
    double dx = to.x() - from.x();
    double dy = to.y() - from.y();
    double length = Math.hypot(dx, dy);
    Point first;
    Point second;
    if (arrow.outwards || length < SHORTEST) {
      double reach = Math.min(45 + length / 4, 75);
      double spread = length < SHORTEST ? Math.copySign(25, dy) : 0;
      first = from.movedBy(reach, -spread);
      second = to.movedBy(reach, spread);
    } else {
      // An arc keeps clear of the objects that stand in a row between its ends.
      double bend = Math.min(8 + length / 12, 40) / length;
      first = from.movedBy(dx / 3 + dy * bend, dy / 3 - dx * bend);
      second = first.movedBy(dx / 3, dy / 3);
    }
    svg.markup(
        "<path class=\"" + arrow.kind.style + "\" d=\"M% %C% % % % % %\"",
        from.x(),
        from.y(),
        first.x(),
        first.y(),
        second.x(),
        second.y(),
        to.x(),
        to.y());
    heads.accept(headAt(to, second));
    if (mutual.contains(arrow)) {
      svg.markup(" marker-start=\"url(#" + arrow.kind.style + "-back)\"");
      heads.accept(headAt(from, first));
    }
    return new Point(
        (from.x() + 3 * first.x() + 3 * second.x() + to.x()) / 8,
        (from.y() + 3 * first.y() + 3 * second.y() + to.y()) / 8);
  }

  private static Area headAt(Point tip, Point behind) {
    double angle = Math.atan2(behind.y() - tip.y(), behind.x() - tip.x());
    return new Area(tip.x() - 5, tip.y() - 5, 10, 10)
        .movedBy(11 * Math.cos(angle), 11 * Math.sin(angle));
  }
}
