package dev.scenelink.check.internal.output;

import dev.scenelink.scenes.internal.survey.Outline;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One scene in the drawing. A level with a size is drawn to scale. Any other scene is a card that
 * lists its linked objects, and so is a missing one.
 */
final class Panel {
  static final double CARD_WIDTH = 200;
  static final double HEADER = 26;
  static final double ROW = 20;
  private static final int MAX_ROWS = 24;
  private static final double MAX_SIDE = 1600;

  /** Null if the scene is missing. */
  final @Nullable Outline scene;

  final String name;

  /** A card's objects, each with the number of its row. */
  final Map<Outline.Item, Integer> rows = new LinkedHashMap<>();

  /** Whether a card has more linked objects than rows. The rest share one more row. */
  boolean overflows;

  private double scale = 1;

  /** Where the level's own origin lies within the panel. */
  private Point origin = new Point(0, 0);

  Area area = new Area(0, 0, CARD_WIDTH, HEADER + 6);

  Panel(@Nullable Outline scene, String name) {
    this.scene = scene;
    this.name = name;
  }

  /** A level in no world grows to hold its objects, since Tiled's infinite maps have no edge. */
  void drawToScale(Outline level, Outline.Box box, double wanted) {
    scale = wanted;
    area = scaled(box);
    if (level.world == null) {
      Area all = new Area(0, 0, area.width(), area.height());
      for (Outline.Item item : level.items) {
        all = item.box() == null ? all : all.union(scaled(item.box()));
      }
      double shrink = Math.min(1, MAX_SIDE / Math.max(all.width(), all.height()));
      scale *= shrink;
      origin = new Point(-all.x() * shrink, -all.y() * shrink);
      area = new Area(0, 0, all.width() * shrink, all.height() * shrink);
    }
  }

  boolean isCard() {
    return scene == null || scene.box == null;
  }

  /** Makes room for an object that a link touches. */
  void list(Outline.Item item) {
    if (isCard() && !rows.containsKey(item)) {
      overflows |= rows.size() == MAX_ROWS;
      if (!overflows) {
        rows.put(item, rows.size());
      }
      int count = rows.size() + (overflows ? 1 : 0);
      area = new Area(0, 0, CARD_WIDTH, HEADER + 6 + ROW * count);
    }
  }

  /** Where an object is drawn. Without one, or if it has no place, this is the whole scene. */
  Area areaOf(Outline.@Nullable Item item) {
    if (isCard()) {
      return item == null
          ? new Area(area.x(), area.y() + 3, CARD_WIDTH, HEADER)
          : row(rows.getOrDefault(item, rows.size()));
    }
    Outline.Box box = item == null ? null : item.box();
    return box == null
        ? area
        : scaled(box).movedBy(area.x() + origin.x(), area.y() + origin.y()).within(area);
  }

  Area row(int number) {
    return new Area(area.x(), area.y() + HEADER + ROW * number, CARD_WIDTH, ROW);
  }

  private Area scaled(Outline.Box box) {
    return new Area(box.x() * scale, box.y() * scale, box.width() * scale, box.height() * scale);
  }
}
