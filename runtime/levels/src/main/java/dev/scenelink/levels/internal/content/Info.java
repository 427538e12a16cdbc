package dev.scenelink.levels.internal.content;

import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.model.LevelBounds;
import dev.scenelink.levels.model.LevelInfo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A level's names and place. Its reader sets the fields before anyone else sees it. */
public final class Info implements LevelInfo {
  private final String id;
  private final String name;
  private final String file;
  private final String pathsFrom;
  private String path;
  private String world = "";
  private boolean placed;
  private boolean placesItself;
  private float x;
  private float y;
  private int depth;

  /** What the level covers, from its own origin. It is null until it is known. */
  private volatile @Nullable LevelBounds extent;

  private volatile @Nullable Tiling tiling;
  private volatile float floor = Float.NaN;
  private Supplier<@Nullable LevelBounds> measure = () -> null;
  private Supplier<List<String>> neighbours = Collections::emptyList;

  public Info(String id, String name, String file) {
    this(id, name, file, file);
  }

  /** The paths among the level's values start at the folder of the file {@code pathsFrom}. */
  public Info(String id, String name, String file, String pathsFrom) {
    this.pathsFrom = pathsFrom;
    this.id = id;
    this.path = id;
    this.name = name;
    this.file = file;
  }

  /** The file's path from the folder that was opened. It is the id, unless the file was renamed. */
  public String path() {
    return path;
  }

  public void setPath(String path) {
    this.path = path;
  }

  /** The file that a value of this level names. An empty value or a URI stays as it is. */
  public String pathOf(String written) {
    return written.isEmpty() || FilePaths.isRemote(written)
        ? written
        : FilePaths.resolve(FilePaths.parent(pathsFrom), written);
  }

  public void place(String world, double x, double y, double width, double height, int depth) {
    this.placed = true;
    this.world = world;
    this.x = (float) x;
    this.y = (float) y;
    this.extent = new LevelBounds(0, 0, width, height);
    this.depth = depth;
  }

  /** Only an infinite or oblique map does not start at its origin. Any thread may call. */
  public void setExtent(LevelBounds extent) {
    this.extent = extent;
  }

  public void setTiling(Tiling tiling) {
    this.tiling = tiling;
  }

  /** The cells of a Tiled map that has been read, and otherwise null. */
  public @Nullable Tiling tiling() {
    return tiling;
  }

  /** The y of an object at the level's bottom. Only an isometric or infinite map needs it set. */
  public void setFloor(float floor) {
    this.floor = floor;
  }

  /** See {@link #setFloor}. */
  public float floor() {
    float known = floor;
    return Float.isNaN(known) ? height() : known;
  }

  /** Says how to find the extent, if it is asked for before a world or the level has given it. */
  public void measureWith(Supplier<@Nullable LevelBounds> measure) {
    this.measure = measure;
  }

  /** Says how to {@link #place} a level whose place is in its own file, if that is asked for. */
  public void placeWith(Runnable placing) {
    placesItself = true;
    measure =
        () -> {
          placing.run();
          return extent;
        };
  }

  private Info withPlace() {
    if (placesItself) {
      extent();
    }
    return this;
  }

  /** What the level covers, from its own origin. */
  public LevelBounds extent() {
    LevelBounds known = extent;
    if (known == null) {
      known = measure.get();
      known = known != null ? known : new LevelBounds(0, 0, 0, 0);
      extent = known;
    }
    return known;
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
    return isPlaced()
        && other.isPlaced()
        && other.left() <= left() + width()
        && left() <= other.left() + other.width()
        && other.top() <= top() + height()
        && top() <= other.top() + other.height();
  }

  private float left() {
    return x + extent().x();
  }

  private float top() {
    return y + extent().y();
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
    return withPlace().placed;
  }

  @Override
  public float x() {
    return withPlace().x;
  }

  @Override
  public float y() {
    return withPlace().y;
  }

  @Override
  public float width() {
    return extent().width();
  }

  @Override
  public float height() {
    return extent().height();
  }

  @Override
  public int depth() {
    return depth;
  }

  @Override
  public float distanceTo(float worldX, float worldY) {
    if (!isPlaced()) {
      return Float.POSITIVE_INFINITY;
    }
    float across = Math.max(0, Math.max(left() - worldX, worldX - left() - width()));
    float down = Math.max(0, Math.max(top() - worldY, worldY - top() - height()));
    return (float) Math.sqrt((double) across * across + (double) down * down);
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
