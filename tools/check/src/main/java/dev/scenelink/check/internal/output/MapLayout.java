package dev.scenelink.check.internal.output;

import static java.util.Objects.requireNonNull;

import dev.scenelink.scenes.internal.survey.Connection;
import dev.scenelink.scenes.internal.survey.Outline;
import dev.scenelink.scenes.internal.survey.Overview;
import dev.scenelink.scenes.internal.survey.Survey;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Gives each scene its place in the drawing. The levels of one world keep their places and move as
 * a block, and every other scene is a block of its own. Blocks fill rows, linked ones side by side.
 */
final class MapLayout {
  static final double MARGIN = 30;
  private static final double TOP = 110;
  private static final double GAP = 70;
  private static final double MIN_WIDTH = 760;

  /** The side of a square with the area of a project's middling level. */
  private static final double TYPICAL_SIDE = 240;

  /** Scenes that move together. */
  static final class Block {
    final String title;
    final List<Panel> panels = new ArrayList<>();
    private final Set<Block> linked = new LinkedHashSet<>();

    /** The missing scenes that were first named from here, each with that link. */
    private final Map<Panel, Connection> missing = new LinkedHashMap<>();

    Area area = new Area(0, 0, 0, 0);

    private Block(String title) {
      this.title = title;
    }
  }

  private record World(String project, String name) {}

  final List<Block> blocks;
  final double width;
  final double height;

  private final Map<Outline, Panel> panels = new HashMap<>();
  private final Map<String, Panel> missing = new HashMap<>();
  private final Map<Panel, Block> blockOf = new LinkedHashMap<>();

  MapLayout(Survey survey) {
    addScenes(Overview.drawnScenes(survey));
    survey.connections.forEach(this::addLink);
    blocks = linkedOnesTogether(new LinkedHashSet<>(blockOf.values()));
    Area all = fillRows();
    width = all.right() + MARGIN;
    height = all.bottom() + MARGIN;
  }

  Panel start(Connection connection) {
    return requireNonNull(panels.get(connection.from()));
  }

  Panel end(Connection connection) {
    return connection.to() == null
        ? missing.computeIfAbsent(connection.link().scene(), name -> new Panel(null, name))
        : requireNonNull(panels.get(connection.to()));
  }

  private void addScenes(List<Outline> scenes) {
    Map<String, List<Double>> sides = new HashMap<>();
    for (Outline scene : scenes) {
      if (scene.box != null) {
        double side = Math.sqrt(scene.box.width() * scene.box.height());
        sides.computeIfAbsent(scene.project, key -> new ArrayList<>()).add(side);
      }
    }
    sides.values().forEach(list -> list.sort(null));
    Map<World, Block> worlds = new HashMap<>();
    for (Outline scene : scenes) {
      Panel panel = new Panel(scene, scene.name);
      if (scene.box != null) {
        List<Double> sorted = requireNonNull(sides.get(scene.project));
        panel.drawToScale(scene, scene.box, TYPICAL_SIDE / sorted.get(sorted.size() / 2));
      }
      panels.put(scene, panel);
      String world = scene.world;
      add(
          panel,
          world == null
              ? new Block("")
              : worlds.computeIfAbsent(new World(scene.project, world), key -> new Block(world)));
    }
  }

  private void add(Panel panel, Block block) {
    block.panels.add(panel);
    blockOf.put(panel, block);
  }

  private void addLink(Connection connection) {
    Panel start = start(connection);
    Panel end = end(connection);
    start.list(connection.link().holder());
    if (connection.target() != null) {
      end.list(connection.target());
    }
    Block from = requireNonNull(blockOf.get(start));
    Block to = blockOf.putIfAbsent(end, from);
    if (to == null) {
      from.missing.put(end, connection);
      return;
    }
    from.linked.add(to);
    to.linked.add(from);
  }

  /** Walks the links breadth first, from the largest world on. Unlinked scenes come last. */
  private static List<Block> linkedOnesTogether(Set<Block> blocks) {
    List<Block> starts = new ArrayList<>(blocks);
    starts.sort(
        Comparator.<Block>comparingInt(block -> -block.panels.size())
            .thenComparing(block -> block.linked.isEmpty() && block.missing.isEmpty()));
    Set<Block> ordered = new LinkedHashSet<>();
    for (Block start : starts) {
      Deque<Block> waiting = new ArrayDeque<>(List.of(start));
      while (!waiting.isEmpty()) {
        Block block = waiting.remove();
        if (ordered.add(block)) {
          waiting.addAll(block.linked);
        }
      }
    }
    return List.copyOf(ordered);
  }

  /** A missing scene stands to the right of its block, level with the link's holder if it can. */
  private void addMissing(Block block) {
    double x = block.area.right() + GAP;
    double free = block.area.y();
    for (Map.Entry<Panel, Connection> entry : block.missing.entrySet()) {
      Panel card = entry.getKey();
      Area holder = start(entry.getValue()).areaOf(entry.getValue().link().holder());
      card.area = card.area.movedBy(x, Math.max(free, holder.middleY() - card.area.middleY()));
      free = card.area.bottom() + Panel.HEADER;
      block.panels.add(card);
      block.area = block.area.union(card.area);
    }
  }

  private Area fillRows() {
    double room = 0;
    double widest = MIN_WIDTH;
    for (Block block : blocks) {
      block.area = block.panels.stream().map(panel -> panel.area).reduce(Area::union).orElseThrow();
      addMissing(block);
      room += (block.area.width() + GAP) * (block.area.height() + GAP);
      widest = Math.max(widest, block.area.width());
    }
    double limit = MARGIN + Math.max(widest, Math.sqrt(room * 2.5));
    Area all = new Area(0, 0, MIN_WIDTH, TOP);
    double x = MARGIN;
    double y = TOP;
    for (Block block : blocks) {
      if (x > MARGIN && x + block.area.width() > limit) {
        x = MARGIN;
        y = all.bottom() + GAP;
      }
      double dx = x - block.area.x();
      double dy = y - block.area.y();
      block.panels.forEach(panel -> panel.area = panel.area.movedBy(dx, dy));
      block.area = block.area.movedBy(dx, dy);
      all = all.union(block.area);
      x = block.area.right() + GAP;
    }
    return all;
  }
}
