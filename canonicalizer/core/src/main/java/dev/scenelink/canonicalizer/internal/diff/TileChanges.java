package dev.scenelink.canonicalizer.internal.diff;

import dev.scenelink.canonicalizer.internal.objects.ObjectNames;
import dev.scenelink.canonicalizer.internal.objects.Tilemap;
import dev.scenelink.canonicalizer.internal.objects.Tilemap.Cell;
import dev.scenelink.canonicalizer.internal.objects.Tilemap.Palette;
import dev.scenelink.canonicalizer.internal.objects.Tilemap.Point;
import dev.scenelink.canonicalizer.internal.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Sums up the cells of a tilemap that were painted, erased and repainted. */
final class TileChanges {
  private static final int MOST_NAMES = 3;

  private final List<Point> points = new ArrayList<>();
  private final Set<String> before = new LinkedHashSet<>();
  private final Set<String> after = new LinkedHashSet<>();

  private TileChanges() {}

  /** Reports the old and the new text of up to three changes. Null stands for no cells. */
  static void compare(
      Tilemap old,
      ObjectNames oldNames,
      Tilemap now,
      ObjectNames newNames,
      BiConsumer<@Nullable String, @Nullable String> report) {
    TileChanges painted = new TileChanges();
    TileChanges erased = new TileChanges();
    TileChanges repainted = new TileChanges();
    now.cells.forEach(
        (point, cell) -> {
          Cell earlier = old.cells.get(point);
          if (earlier == null) {
            painted.points.add(point);
            painted.after.add(show(cell, Palette.TILE, newNames));
          } else if (!Cell.same(earlier, cell)) {
            repainted.points.add(point);
            repainted.before.add(showDifference(earlier, cell, oldNames));
            repainted.after.add(showDifference(cell, earlier, newNames));
          }
        });
    old.cells.forEach(
        (point, cell) -> {
          if (!now.cells.containsKey(point)) {
            erased.points.add(point);
            erased.before.add(show(cell, Palette.TILE, oldNames));
          }
        });
    if (!painted.points.isEmpty()) {
      report.accept(null, painted.where() + some(painted.after));
    }
    if (!erased.points.isEmpty()) {
      report.accept(erased.where() + some(erased.before), null);
    }
    if (!repainted.points.isEmpty()) {
      report.accept(repainted.where() + some(repainted.before), some(repainted.after));
    }
  }

  private String where() {
    return Tilemap.describe(points) + ": ";
  }

  private static String some(Set<String> names) {
    String first = String.join(", ", names.stream().limit(MOST_NAMES).toList());
    return first
        + (names.size() > MOST_NAMES ? " and " + (names.size() - MOST_NAMES) + " more" : "");
  }

  /** Shows the first thing in which a cell differs from another. */
  private static String showDifference(Cell cell, Cell other, ObjectNames names) {
    for (Palette palette : Palette.ALL) {
      if (!Value.same(cell.data(palette), other.data(palette))) {
        return show(cell, palette, names);
      }
    }
    Value animation = cell.animation();
    if (!Value.same(animation, other.animation())) {
      Value frames = animation == null ? null : animation.field("second");
      return "animation " + (frames == null ? "None" : names.show(frames));
    }
    return names.show(cell.meaningfulFields().without(field -> field.key().endsWith("Index")));
  }

  private static String show(Cell cell, Palette palette, ObjectNames names) {
    Value data = cell.data(palette);
    String shown =
        data == null ? "None" : names.showAs(palette == Palette.TILE ? "Tile" : "Asset", data);
    return palette == Palette.TILE ? shown : palette.name().toLowerCase(Locale.ROOT) + " " + shown;
  }
}
