package dev.scenelink.canonicalizer.internal.objects;

import static dev.scenelink.canonicalizer.internal.arrays.LongIntMap.mix;

import dev.scenelink.canonicalizer.internal.value.Noise;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The cells of a Unity tilemap. The file gives each cell an index into each of several palettes,
 * whose slots the editor counts and reuses, so an index means nothing in another version.
 */
public final class Tilemap {
  public static final int CLASS_ID = 1839735485;
  public static final String CELLS = "m_Tiles";
  public static final String ANIMATIONS = "m_AnimatedTiles";

  /** Older editors count for each slot of the tiles' palette how often its tile was changed. */
  public static final String REFRESHES = "m_TileRefreshArray";

  public static final String COUNT = "m_RefCount";
  public static final String DATA = "m_Data";

  /** A list of the map, and the field of a cell that points into it. */
  public enum Palette {
    TILE("m_TileAssetArray", "m_TileIndex"),
    SPRITE("m_TileSpriteArray", "m_TileSpriteIndex"),
    MATRIX("m_TileMatrixArray", "m_TileMatrixIndex"),
    COLOUR("m_TileColorArray", "m_TileColorIndex"),
    OBJECT("m_TileObjectToInstantiateArray", "m_TileObjectToInstantiateIndex");

    public static final List<Palette> ALL = List.of(values());

    public final String list;
    public final String index;

    Palette(String list, String index) {
      this.list = list;
      this.index = index;
    }
  }

  /** Three whole numbers, which sort as Unity sorts the cells. */
  public record Point(int x, int y, int z) implements Comparable<Point> {
    private static final Comparator<Point> ORDER =
        Comparator.comparingInt(Point::y).thenComparingInt(Point::x).thenComparingInt(Point::z);

    /** Returns null for anything but a vector of whole numbers. */
    public static @Nullable Point of(@Nullable Value vector) {
      try {
        return vector == null
            ? null
            : new Point(
                Integer.parseInt(vector.string("x")),
                Integer.parseInt(vector.string("y")),
                Integer.parseInt(vector.string("z")));
      } catch (NumberFormatException e) {
        return null;
      }
    }

    public Point min(Point other) {
      return new Point(Math.min(x, other.x), Math.min(y, other.y), Math.min(z, other.z));
    }

    public Point max(Point other) {
      return new Point(Math.max(x, other.x), Math.max(y, other.y), Math.max(z, other.z));
    }

    @Override
    public int compareTo(Point other) {
      return ORDER.compare(this, other);
    }

    @Override
    public String toString() {
      return "(" + x + ", " + y + (z == 0 ? "" : ", " + z) + ")";
    }
  }

  /** What one position shows. */
  public static final class Cell {
    /** The item of {@link #CELLS}, and its field that has the indices. */
    public final Value item;

    public final Value fields;

    private final int[] indices = new int[Palette.ALL.size()];
    private final @Nullable Value[] slots = new Value[indices.length];
    private @Nullable Value animation;

    /** A hash of the fields that point into no palette, such as the flags. */
    private long rest;

    private Cell(Value item, Value fields) {
      this.item = item;
      this.fields = fields;
    }

    /** Returns the item of a palette that this cell points to, if it points to one. */
    public @Nullable Value slot(Palette palette) {
      return slots[Palette.ALL.indexOf(palette)];
    }

    /** Returns its fields without the padding that newer editors write. */
    public Value meaningfulFields() {
      return fields.without(field -> field.hasKey("dummyAlignment"));
    }

    public int index(Palette palette) {
      return indices[Palette.ALL.indexOf(palette)];
    }

    public @Nullable Value data(Palette palette) {
      Value slot = slot(palette);
      return slot == null ? null : slot.field(DATA);
    }

    /** Returns its item of {@link #ANIMATIONS}, if it has one. */
    public @Nullable Value animation() {
      return animation;
    }

    /** Whether two cells show the same, or both are empty. */
    public static boolean same(@Nullable Cell a, @Nullable Cell b) {
      if (a == null || b == null) {
        return a == b;
      }
      for (Palette palette : Palette.ALL) {
        Value one = a.data(palette);
        Value other = b.data(palette);
        if ((one == null || other == null) ? one != other : !Noise.sameButForZeros(one, other)) {
          return false;
        }
      }
      return a.rest == b.rest && Value.same(a.animation, b.animation);
    }
  }

  public final NavigableMap<Point, Cell> cells = new TreeMap<>();

  private Tilemap() {}

  public static boolean is(Value body) {
    return body.hasKey("Tilemap");
  }

  /** Whether a field of a tilemap is one of those that make up its cells. */
  public static boolean holdsCells(Value field) {
    return field.hasKey(CELLS)
        || field.hasKey(ANIMATIONS)
        || field.hasKey(REFRESHES)
        || Palette.ALL.stream().anyMatch(palette -> field.hasKey(palette.list));
  }

  /** Reads a map, which is empty if it is absent. Returns null if its layout is not known. */
  public static @Nullable Tilemap read(@Nullable Value body) {
    Tilemap map = new Tilemap();
    if (body == null) {
      return map;
    }
    List<List<Value>> palettes = new ArrayList<>();
    Palette.ALL.forEach(palette -> palettes.add(Value.childrenOf(body.field(palette.list))));
    for (Value item : Value.childrenOf(body.field(CELLS))) {
      Point point = Point.of(item.field("first"));
      Cell cell = readCell(item, palettes);
      if (point == null || cell == null || map.cells.put(point, cell) != null) {
        return null;
      }
    }
    for (Value item : Value.childrenOf(body.field(ANIMATIONS))) {
      Point point = Point.of(item.field("first"));
      Cell cell = point == null ? null : map.cells.get(point);
      if (cell == null) {
        return null;
      }
      cell.animation = item;
    }
    return map;
  }

  private static @Nullable Cell readCell(Value item, List<List<Value>> palettes) {
    Value fields = item.field("second");
    if (fields == null || !fields.isMapping()) {
      return null;
    }
    Cell cell = new Cell(item, fields);
    for (Value field : cell.meaningfulFields().children()) {
      Palette palette = paletteOf(field);
      if (palette == null && field.key().endsWith("Index")) {
        return null;
      }
      if (palette == null || isNone(field.string())) {
        cell.rest += mix(field.keyHash() * 31 + field.hash());
        continue;
      }
      List<Value> slots = palettes.get(Palette.ALL.indexOf(palette));
      int index = field.wholeNumber();
      if (index < 0 || index >= slots.size() || !isSlot(slots.get(index))) {
        return null;
      }
      cell.indices[Palette.ALL.indexOf(palette)] = index;
      cell.slots[Palette.ALL.indexOf(palette)] = slots.get(index);
    }
    return cell;
  }

  private static @Nullable Palette paletteOf(Value field) {
    for (Palette palette : Palette.ALL) {
      if (field.hasKey(palette.index)) {
        return palette;
      }
    }
    return null;
  }

  /** An index with all its bits set points to nothing. */
  private static boolean isNone(String index) {
    return index.equals("65535") || index.equals("4294967295") || index.equals("-1");
  }

  private static boolean isSlot(Value item) {
    return item.field(COUNT) != null && item.field(DATA) != null;
  }

  /** Says how many cells there are and where: each of a few, or the corners around many. */
  public static String describe(List<Point> points) {
    if (points.size() <= 4) {
      return (points.size() == 1 ? "1 cell at " : points.size() + " cells at ")
          + String.join(", ", points.stream().map(Point::toString).toList());
    }
    return points.size()
        + " cells between "
        + points.stream().reduce(points.get(0), Point::min)
        + " and "
        + points.stream().reduce(points.get(0), Point::max);
  }
}
