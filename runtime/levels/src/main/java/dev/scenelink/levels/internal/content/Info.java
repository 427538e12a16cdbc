package dev.scenelink.levels.internal.content;

import dev.scenelink.levels.model.LevelInfo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/** A level's names and place. Its reader sets the fields before anyone else sees it. */
public final class Info implements LevelInfo {
  private final String id;
  private final String name;
  private final String file;
  private String world = "";
  private boolean placed;
  private float x;
  private float y;
  private float width;
  private float height;
  private int depth;
  private Supplier<List<String>> neighbours = Collections::emptyList;

  public Info(String id, String name, String file) {
    this.id = id;
    this.name = name;
    this.file = file;
  }

  public void place(String world, double x, double y, double width, double height, int depth) {
    this.placed = true;
    this.world = world;
    this.x = (float) x;
    this.y = (float) y;
    this.width = (float) width;
    this.height = (float) height;
    this.depth = depth;
  }

  public void setNeighbours(List<String> ids) {
    List<String> fixed = Collections.unmodifiableList(ids);
    neighbours = () -> fixed;
  }

  /** They are worked out when asked for, since all pairs of a large world would take long. */
  public void findNeighboursAmong(List<Info> world) {
    neighbours =
        () -> {
          List<String> ids = new ArrayList<>();
          for (Info other : world) {
            if (!other.id.equals(id) && touches(other)) {
              ids.add(other.id);
            }
          }
          return ids;
        };
  }

  private boolean touches(Info other) {
    return other.x <= x + width
        && x <= other.x + other.width
        && other.y <= y + height
        && y <= other.y + other.height;
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String file() {
    return file;
  }

  @Override
  public String world() {
    return world;
  }

  @Override
  public boolean isPlaced() {
    return placed;
  }

  @Override
  public float x() {
    return x;
  }

  @Override
  public float y() {
    return y;
  }

  @Override
  public float width() {
    return width;
  }

  @Override
  public float height() {
    return height;
  }

  @Override
  public int depth() {
    return depth;
  }

  @Override
  public float distanceTo(float worldX, float worldY) {
    float across = Math.max(0, Math.max(x - worldX, worldX - x - width));
    float down = Math.max(0, Math.max(y - worldY, worldY - y - height));
    return placed
        ? (float) Math.sqrt((double) across * across + (double) down * down)
        : Float.POSITIVE_INFINITY;
  }

  @Override
  public List<String> neighbours() {
    return neighbours.get();
  }

  @Override
  public String toString() {
    return "level \"" + name + "\" (" + file + ")";
  }
}
