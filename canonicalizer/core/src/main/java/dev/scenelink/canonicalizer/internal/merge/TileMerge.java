package dev.scenelink.canonicalizer.internal.merge;

import static java.util.Objects.requireNonNull;

import dev.scenelink.canonicalizer.internal.objects.Tilemap;
import dev.scenelink.canonicalizer.internal.objects.Tilemap.Cell;
import dev.scenelink.canonicalizer.internal.objects.Tilemap.Palette;
import dev.scenelink.canonicalizer.internal.objects.Tilemap.Point;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Merges a tilemap cell by cell, and works out its palettes and its bounds anew. */
final class TileMerge {
  private static final String ORIGIN = "m_Origin";
  private static final String SIZE = "m_Size";

  private final Place place;
  private final @Nullable Value base;
  private final Value won;
  private final Value lost;
  private final NavigableMap<Point, Cell> cells = new TreeMap<>();

  /** The cells of either outcome, in an order that does not depend on who wins. */
  private final List<Cell> candidates = new ArrayList<>();

  private final List<Value> merged = new ArrayList<>();

  private TileMerge(Place place, @Nullable Value base, Value won, Value lost) {
    this.place = place;
    this.base = base;
    this.won = won;
    this.lost = lost;
  }

  /** Whether a field is one of those that {@link #of} merges. */
  static boolean covers(Value field) {
    return Tilemap.holdsCells(field) || field.hasKey(ORIGIN) || field.hasKey(SIZE);
  }

  /** Takes three versions of a tilemap, and returns the merged ones of the fields it covers. */
  static List<Value> of(Place place, @Nullable Value base, Value won, Value lost) {
    if (sameCells(base, won) || sameCells(base, lost) || sameCells(won, lost)) {
      Value whole =
          sameCells(won, lost)
              ? place.contest().first(won, lost)
              : sameCells(base, won) ? lost : won;
      return coveredIn(whole);
    }
    Tilemap before = Tilemap.read(base);
    Tilemap these = Tilemap.read(won);
    Tilemap those = Tilemap.read(lost);
    if (before == null || these == null || those == null || !haveOneLayout(these, those)) {
      place
          .field(Tilemap.CELLS)
          .dispute("both sides changed the cells, which they do not store in one known layout");
      return coveredIn(won);
    }
    TileMerge merge = new TileMerge(place, base, won, lost);
    merge.chooseCells(before, these, those);
    merge.writeCells();
    merge.writeBounds();
    return merge.merged;
  }

  private static List<Value> coveredIn(@Nullable Value body) {
    return Value.childrenOf(body).stream().filter(TileMerge::covers).toList();
  }

  private static boolean sameCells(@Nullable Value a, Value b) {
    return Arrays.equals(Value.hashes(coveredIn(a)), Value.hashes(coveredIn(b)));
  }

  /** Editors of different versions give a cell different fields. */
  private static boolean haveOneLayout(Tilemap one, Tilemap other) {
    return one.cells.isEmpty() || other.cells.isEmpty() || layoutOf(one).equals(layoutOf(other));
  }

  private static boolean hasRefreshes(@Nullable Value body) {
    return body != null && body.field(Tilemap.REFRESHES) != null;
  }

  private static List<String> layoutOf(Tilemap map) {
    return map.cells.firstEntry().getValue().meaningfulFields().children().stream()
        .map(Value::key)
        .toList();
  }

  private void chooseCells(Tilemap before, Tilemap these, Tilemap those) {
    Set<Point> points = new TreeSet<>(these.cells.keySet());
    points.addAll(those.cells.keySet());
    List<Point> disputed = new ArrayList<>();
    for (Point point : points) {
      Cell b = before.cells.get(point);
      Cell w = these.cells.get(point);
      Cell l = those.cells.get(point);
      Cell cell = w;
      Cell rival = null;
      if (Cell.same(w, l)) {
        cell = place.contest().firstIfAny(w, l);
      } else if (Cell.same(b, w)) {
        cell = l;
      } else if (!Cell.same(b, l)) {
        disputed.add(point);
        rival = l;
      }
      Stream.of(place.contest().firstIfAny(cell, rival), place.contest().firstIfAny(rival, cell))
          .filter(Objects::nonNull)
          .forEach(candidates::add);
      if (cell != null) {
        cells.put(point, cell);
      }
    }
    if (!disputed.isEmpty()) {
      place
          .field(Tilemap.CELLS)
          .dispute("both sides changed " + Tilemap.describe(disputed) + ", in different ways");
    }
  }

  private void writeCells() {
    List<Cell> all = List.copyOf(cells.values());
    Value[] fields = all.stream().map(cell -> cell.fields).toArray(Value[]::new);
    for (Palette palette : Palette.ALL) {
      int[] indices = writePalette(palette, all);
      for (int i = 0; i < fields.length; i++) {
        if (all.get(i).slot(palette) != null && indices[i] != all.get(i).index(palette)) {
          fields[i] = withField(fields[i], palette.index, Integer.toString(indices[i]));
        }
      }
    }
    List<Value> items = new ArrayList<>();
    for (int i = 0; i < fields.length; i++) {
      Cell cell = all.get(i);
      items.add(fields[i] == cell.fields ? cell.item : cell.item.with(fields[i]));
    }
    write(Tilemap.CELLS, items, "{}");
    write(
        Tilemap.ANIMATIONS,
        all.stream().map(Cell::animation).filter(Objects::nonNull).toList(),
        "{}");
  }

  /**
   * Gives each cell a slot, and returns the indices. One side's slots stay where they are, and what
   * only the other side uses takes a free slot or a new one, as it would in the editor. A cell that
   * lost a dispute gets one too, so that no other cell's index depends on who wins.
   */
  private Map<Cell, Integer> assignSlots(Palette palette, List<Value> slots) {
    Map<Long, Integer> byData = new HashMap<>();
    for (int i = 0; i < slots.size(); i++) {
      if (slots.get(i).field(Tilemap.COUNT) != null) {
        byData.putIfAbsent(dataOf(slots.get(i)), i);
      }
    }
    Map<Cell, Integer> indices = new HashMap<>();
    BitSet used = new BitSet();
    List<Cell> homeless = new ArrayList<>();
    for (Cell cell : candidates) {
      Value slot = cell.slot(palette);
      if (slot != null) {
        int own = cell.index(palette);
        boolean stays = own < slots.size() && dataOf(slots.get(own)) == dataOf(slot);
        int index = stays ? own : byData.getOrDefault(dataOf(slot), -1);
        if (index < 0) {
          homeless.add(cell);
        } else {
          indices.put(cell, index);
          used.set(index);
        }
      }
    }
    for (Cell cell : homeless) {
      Value slot = requireNonNull(cell.slot(palette));
      int index = byData.computeIfAbsent(dataOf(slot), unused -> used.nextClearBit(0));
      indices.put(cell, index);
      used.set(index);
      if (index == slots.size()) {
        slots.add(slot);
      }
      slots.set(index, slot);
    }
    return indices;
  }

  /** Returns each cell's new index. */
  private int[] writePalette(Palette palette, List<Cell> all) {
    List<Value> slots = new ArrayList<>(Value.childrenOf(templateOf(palette.list)));
    Map<Cell, Integer> assigned = assignSlots(palette, slots);
    int[] indices = all.stream().mapToInt(cell -> assigned.getOrDefault(cell, -1)).toArray();
    if (palette == Palette.TILE
        && hasRefreshes(hasRefreshes(base) == hasRefreshes(won) ? lost : won)) {
      writeRefreshes(slots);
    }
    int[] counts = new int[slots.size()];
    for (int i = 0; i < indices.length; i++) {
      if (all.get(i).slot(palette) != null) {
        counts[indices[i]]++;
      }
    }
    for (int i = 0; i < counts.length; i++) {
      slots.set(i, counted(slots.get(i), counts[i]));
    }
    write(palette.list, slots, "[]");
    return indices;
  }

  /** Gives each slot of the tiles' palette the counter that its tile has on a side. */
  private void writeRefreshes(List<Value> slots) {
    Map<Long, Value> byTile = new HashMap<>();
    for (Value side : place.contest().first(List.of(won, lost), List.of(lost, won))) {
      List<Value> tiles = Value.childrenOf(side.field(Palette.TILE.list));
      List<Value> counters = Value.childrenOf(side.field(Tilemap.REFRESHES));
      for (int i = 0; i < Math.min(tiles.size(), counters.size()); i++) {
        byTile.putIfAbsent(dataOf(tiles.get(i)), counters.get(i));
      }
    }
    Value fresh = Value.of("- m_DirtyIndex: 0");
    write(
        Tilemap.REFRESHES,
        slots.stream().map(slot -> byTile.getOrDefault(dataOf(slot), fresh)).toList(),
        "[]");
  }

  private static long dataOf(Value slot) {
    Value data = slot.field(Tilemap.DATA);
    return data == null ? 0 : data.hash();
  }

  /** The editor lets go of an asset that no cell shows any longer. */
  private static Value counted(Value slot, int count) {
    Value data = slot.field(Tilemap.DATA);
    boolean released = count == 0 && data != null && data.field("fileID") != null;
    return withField(
        released ? withField(slot, Tilemap.DATA, "{fileID: 0}") : slot,
        Tilemap.COUNT,
        Integer.toString(count));
  }

  private static Value withField(Value mapping, String name, String value) {
    Value field = mapping.field(name);
    return field == null || field.oneLine().equals(value)
        ? mapping
        : mapping.with(field.withValue(value));
  }

  private @Nullable Value templateOf(String name) {
    Value first = place.contest().first(won, lost).field(name);
    return first != null ? first : place.contest().first(lost, won).field(name);
  }

  private void write(String name, List<Value> items, String empty) {
    Value template = templateOf(name);
    if (template != null) {
      merged.add(
          items.isEmpty()
              ? template.withValue(empty)
              : Value.of(name + ": []").withChildren(items));
    }
  }

  /** The bounds hold every cell, and those of each side that changed them. */
  private void writeBounds() {
    Box before = Box.of(base);
    Box these = Box.of(won);
    Box those = Box.of(lost);
    if (these == null || those == null) {
      coveredIn(place.contest().first(won, lost)).stream()
          .filter(field -> !Tilemap.holdsCells(field))
          .forEach(merged::add);
      return;
    }
    Box box = these.equals(before) ? those : those.equals(before) ? these : these.with(those);
    for (Point cell : cells.keySet()) {
      box = box.with(new Box(cell, new Point(cell.x() + 1, cell.y() + 1, cell.z() + 1)));
    }
    merged.add(vector(ORIGIN, box.from.x(), box.from.y(), box.from.z()));
    merged.add(
        vector(
            SIZE, box.to.x() - box.from.x(), box.to.y() - box.from.y(), box.to.z() - box.from.z()));
  }

  private static Value vector(String name, int x, int y, int z) {
    return Value.of(name + ": {x: " + x + ", y: " + y + ", z: " + z + "}");
  }

  /** The cells from one corner up to the other, which is outside. */
  private record Box(Point from, Point to) {
    static @Nullable Box of(@Nullable Value body) {
      Point from = body == null ? null : Point.of(body.field(ORIGIN));
      Point size = body == null ? null : Point.of(body.field(SIZE));
      return from == null || size == null
          ? null
          : new Box(from, new Point(from.x() + size.x(), from.y() + size.y(), from.z() + size.z()));
    }

    boolean isEmpty() {
      return from.x() == to.x() || from.y() == to.y();
    }

    Box with(Box other) {
      return isEmpty() == other.isEmpty()
          ? new Box(from.min(other.from), to.max(other.to))
          : isEmpty() ? other : this;
    }
  }
}
