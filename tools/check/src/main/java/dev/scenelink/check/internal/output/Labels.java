package dev.scenelink.check.internal.output;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds room for the name beside each object, so that no name covers another. */
final class Labels {
  /** A letter of the labels' font is about this wide. */
  private static final double LETTER = 6;

  private static final double CAPITAL = 7.6;

  static final double HEIGHT = 13;

  /** No label is wider, so one can overlap only those of the neighbouring cells. */
  private static final double CELL = 320;

  private record Cell(long column, long row) {}

  private final Map<Cell, List<Area>> taken = new HashMap<>();

  void take(Area area) {
    taken.computeIfAbsent(cellOf(area), cell -> new ArrayList<>()).add(area);
  }

  /** Takes a free place beside a point, within the frame if it can. */
  Optional<Area> place(String text, double x, double y, Area frame) {
    double width =
        text.codePoints().mapToDouble(c -> Character.isUpperCase(c) ? CAPITAL : LETTER).sum();
    List<Area> places = new ArrayList<>();
    for (double top : new double[] {y - HEIGHT - 6, y + 6, y - HEIGHT / 2}) {
      for (double left : new double[] {x - width / 2, x + 7, x - width - 7}) {
        places.add(new Area(left, top, width, HEIGHT));
      }
    }
    places.removeIf(place -> !isFree(place));
    Optional<Area> found =
        places.stream()
            .filter(place -> frame.x() <= place.x() && place.right() <= frame.right())
            .filter(place -> frame.y() <= place.y() && place.bottom() <= frame.bottom())
            .findFirst()
            .or(() -> places.stream().findFirst());
    found.ifPresent(this::take);
    return found;
  }

  private boolean isFree(Area area) {
    Cell cell = cellOf(area);
    for (long column = cell.column - 1; column <= cell.column + 1; column++) {
      for (long row = cell.row - 1; row <= cell.row + 1; row++) {
        if (taken.getOrDefault(new Cell(column, row), List.of()).stream()
            .anyMatch(area::overlaps)) {
          return false;
        }
      }
    }
    return true;
  }

  private static Cell cellOf(Area area) {
    return new Cell((long) Math.floor(area.x() / CELL), (long) Math.floor(area.y() / CELL));
  }
}
