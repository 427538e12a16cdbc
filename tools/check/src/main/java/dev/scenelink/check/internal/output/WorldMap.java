package dev.scenelink.check.internal.output;

import static dev.scenelink.scenes.internal.survey.Wording.counted;

import dev.scenelink.scenes.internal.survey.Connection;
import dev.scenelink.scenes.internal.survey.Outline;
import dev.scenelink.scenes.internal.survey.Survey;
import dev.scenelink.scenes.internal.survey.Wording;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Draws a map of the world as SVG: levels at their places, and links between their objects. */
public final class WorldMap {
  /** Past these, details would hide the links and make the file too large to open. */
  private static final int MAX_OBJECTS = 20_000;

  private static final int MAX_LABELLED_LINKS = 2_000;

  private static final String STYLE =
      """
      <style>
      text{font-family:sans-serif;font-size:11px;fill:#263238}
      .title{font-size:20px;font-weight:bold}
      .world{font-size:16px;font-weight:bold;fill:#546e7a}
      .name{font-size:12px;font-weight:bold}
      .label,.name,.field{paint-order:stroke;stroke:#fff;stroke-width:3px;stroke-linejoin:round}
      .label{text-anchor:middle}
      .field{text-anchor:middle;font-weight:bold;opacity:0;pointer-events:none}
      path:hover+.field{opacity:1}
      text.broken{fill:#d32f2f}
      .page{fill:#fff}
      .scene{fill:#f4f6f7;stroke:#90a4ae}
      .linked{fill:#e3effb}
      .faulty{fill:#fdecea}
      .missing{fill:#fff5f5;stroke:#d32f2f;stroke-dasharray:5 3}
      .object{fill:#607d8b;fill-opacity:.25}
      path{fill:none;stroke-width:2;stroke-opacity:.85}
      path:hover{stroke-width:4}
      path.between{stroke:#1565c0;marker-end:url(#between)}
      path.within{stroke:#00897b;marker-end:url(#within)}
      path.broken{stroke:#d32f2f;stroke-width:2.5;stroke-dasharray:7 4;marker-end:url(#broken)}
      circle{fill:#263238;stroke:#fff}
      circle.broken{fill:#d32f2f}
      </style>
      """;

  /** One end of a link, where it is drawn. */
  private record Pin(Panel panel, String label, Point point) {
    Pin(Panel panel, Outline.Item item, Point point) {
      this(panel, item.name(), point);
    }
  }

  private final Survey survey;
  private final MapLayout layout;
  private final Svg svg;
  private final Labels labels = new Labels();
  private final Arrows arrows = new Arrows();

  /** The scenes that a link touches, and whether each holds a broken one. */
  private final Map<Panel, Boolean> linked = new HashMap<>();

  /** Whether each is an end of a broken link. */
  private final Map<Pin, Boolean> pins = new LinkedHashMap<>();

  /** The links that start or end at each. A dot covers the end of its arrow, so it names them. */
  private final Map<Pin, List<String>> linksAt = new HashMap<>();

  private WorldMap(Survey survey, Writer out) {
    this.survey = survey;
    this.layout = new MapLayout(survey);
    this.svg = new Svg(out);
  }

  public static void write(Survey survey, Writer out) throws IOException {
    new WorldMap(survey, out).write();
  }

  private void write() throws IOException {
    writeHead();
    survey.connections.forEach(this::addLink);
    List<Panel> panels = layout.blocks.stream().flatMap(block -> block.panels.stream()).toList();
    boolean detailed = survey.scenes.stream().mapToLong(s -> s.items.size()).sum() <= MAX_OBJECTS;
    for (Panel panel : panels) {
      writePanel(panel, detailed);
    }
    arrows.write(svg, isLabelled() ? labels::take : head -> {});
    for (MapLayout.Block block : layout.blocks) {
      writeNames(block);
    }
    writePins();
    svg.markup("</svg>\n");
  }

  private void writeHead() throws IOException {
    svg.markup(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%\" height=\"%\" viewBox=\"0 0 % %\">\n",
        layout.width, layout.height, layout.width, layout.height);
    svg.markup(STYLE);
    svg.rectangle("page", new Area(0, 0, layout.width, layout.height), "");
    long broken = survey.connections.stream().filter(each -> each.broken() != null).count();
    String title =
        counted(survey.sceneCount(), "scene") + ", " + counted(survey.connections.size(), "link");
    svg.text("title", MapLayout.MARGIN, 38, title + (broken == 0 ? "" : ", " + broken + " broken"));
    Arrows.writeLegend(svg);
  }

  private void writePanel(Panel panel, boolean detailed) throws IOException {
    Outline scene = panel.scene;
    if (scene == null) {
      svg.rectangle("missing", panel.area, panel.name + " is missing");
      return;
    }
    Boolean faulty = linked.get(panel);
    String style = faulty == null ? "scene" : faulty ? "scene faulty" : "scene linked";
    svg.rectangle(style, panel.area, scene.name + " (" + Wording.slashed(scene.file) + ")");
    for (Outline.Item item : detailed && !panel.isCard() ? scene.items : List.<Outline.Item>of()) {
      if (item.box() != null) {
        Area at = panel.areaOf(item);
        Area visible = at.union(new Area(at.middleX() - 1.5, at.middleY() - 1.5, 3, 3));
        svg.rectangle("object", visible, item.describe());
      }
    }
  }

  private void addLink(Connection connection) {
    Panel start = layout.start(connection);
    Panel end = layout.end(connection);
    Outline.Link link = connection.link();
    Point from = pointOf(start, link.holder(), end);
    Point to = pointOf(end, connection.target(), start);
    boolean broken = connection.broken() != null;
    linked.merge(start, broken, Boolean::logicalOr);
    linked.putIfAbsent(end, false);
    String tooltip = tooltipOf(connection, end);
    pins.merge(named(new Pin(start, link.holder(), from), tooltip), broken, Boolean::logicalOr);
    if (connection.target() != null) {
      pins.putIfAbsent(named(new Pin(end, connection.target(), to), tooltip), false);
    } else if (connection.broken() != null && !end.isCard()) {
      pins.put(named(new Pin(end, "? " + link.target(), to), tooltip), true);
    }
    boolean within = start.equals(end);
    Arrows.Kind kind =
        broken ? Arrows.Kind.BROKEN : within ? Arrows.Kind.WITHIN : Arrows.Kind.BETWEEN;
    arrows.add(from, to, kind, within && start.isCard(), link.field(), tooltip);
  }

  private Pin named(Pin pin, String link) {
    Arrows.addTooltip(linksAt.computeIfAbsent(pin, first -> new ArrayList<>(1)), link);
    return pin;
  }

  /** A card's arrows leave from the side that faces the other scene. */
  private static Point pointOf(Panel panel, Outline.@Nullable Item item, Panel other) {
    Area area = panel.areaOf(item);
    if (!panel.isCard()) {
      return new Point(area.middleX(), area.middleY());
    }
    boolean left = other.area.middleX() < panel.area.x();
    return new Point(left ? area.x() : area.right(), area.middleY());
  }

  private static String tooltipOf(Connection connection, Panel end) {
    Outline.Link link = connection.link();
    String target = connection.target() == null ? link.target() : connection.target().describe();
    String status = connection.broken() == null ? "" : ": " + connection.broken().code();
    String within = target.isEmpty() ? "" : target + " in ";
    return "%s, %s \u2192 %s%s%s"
        .formatted(link.holder().describe(), link.field(), within, end.name, status);
  }

  private void writeNames(MapLayout.Block block) throws IOException {
    if (!block.title.isEmpty()) {
      String title = Wording.shorten(block.title, 28);
      svg.text("world", block.area.x(), block.area.y() - 10, title);
      labels.take(new Area(block.area.x(), block.area.y() - 24, title.length() * 11.0, 16));
    }
    for (Panel panel : block.panels) {
      Area area = panel.area;
      if (panel.isCard()) {
        writeCard(panel);
      } else if (block.title.isEmpty()) {
        writeName(Wording.shorten(panel.name, 40), area.x(), area.y() - 6);
      } else {
        int fitting = Math.max((int) (area.width() / 7.5), 6);
        writeName(Wording.shorten(panel.name, Math.min(fitting, 40)), area.x() + 5, area.y() + 15);
      }
    }
  }

  private void writeName(String name, double x, double y) throws IOException {
    svg.text("name", x, y, name);
    labels.take(new Area(x, y - Labels.HEIGHT + 2, name.length() * 7.5, Labels.HEIGHT));
  }

  private void writeCard(Panel card) throws IOException {
    double x = card.area.x() + 10;
    if (card.scene == null) {
      svg.text("name broken", x, card.area.y() + 20, Wording.shorten(card.name, 20));
      svg.text("broken", x, card.area.y() - 6, "missing");
      return;
    }
    svg.text("name", x, card.area.y() + 20, Wording.shorten(card.name, 22));
    for (Map.Entry<Outline.Item, Integer> row : card.rows.entrySet()) {
      Outline.Item item = row.getKey();
      boolean plain = item.type().isEmpty() || item.type().equals(item.name());
      String text = item.name() + (plain ? "" : " (" + item.type() + ")");
      svg.text("row", x, card.row(row.getValue()).middleY() + 4, Wording.shorten(text, 26));
    }
    if (card.overflows) {
      svg.text("row", x, card.row(card.rows.size()).middleY() + 4, "and more");
    }
  }

  private boolean isLabelled() {
    return survey.connections.size() <= MAX_LABELLED_LINKS;
  }

  private void writePins() throws IOException {
    boolean labelled = isLabelled();
    for (Map.Entry<Pin, Boolean> entry : pins.entrySet()) {
      Pin pin = entry.getKey();
      if (labelled || entry.getValue()) {
        String tooltip = String.join("; ", linksAt.getOrDefault(pin, List.of()));
        svg.dot(entry.getValue() ? "broken" : "end", pin.point.x(), pin.point.y(), tooltip);
      }
      if (labelled) {
        labels.take(new Area(pin.point.x() - 4, pin.point.y() - 4, 8, 8));
      }
    }
    for (Map.Entry<Pin, Boolean> entry : pins.entrySet()) {
      Pin pin = entry.getKey();
      if (labelled && !pin.panel.isCard()) {
        String text = Wording.shorten(pin.label, 28);
        Optional<Area> place = labels.place(text, pin.point.x(), pin.point.y(), pin.panel.area);
        if (place.isPresent()) {
          String style = entry.getValue() ? "label broken" : "label";
          svg.text(style, place.get().middleX(), place.get().bottom() - 3, text);
        }
      }
    }
  }
}
