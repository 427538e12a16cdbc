package dev.scenelink.levels.internal.content;

import static dev.scenelink.levels.internal.content.Spot.plain;

import dev.scenelink.levels.model.LevelBounds;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The cells of a Tiled map, and where they lie in the coordinates of its objects. Its reader sets
 * the fields before anyone else sees it.
 */
public final class Tiling {
  /** The columns and rows. Of an infinite map, those that are painted. */
  public LevelBounds cells = new LevelBounds(0, 0, 0, 0);

  /** What they cover among the objects. */
  public LevelBounds pixels = cells;

  /** Gives what a box of those coordinates covers in the picture, which may be slanted. */
  public UnaryOperator<LevelBounds> view = UnaryOperator.identity();

  public float cellWidth;
  public float cellHeight;

  /** From one column or row to the next. It is less than a cell where they interlock. */
  public float columnStep;

  public float rowStep;

  /** How far a row is shifted to the right, and a column downwards. */
  public IntToDoubleFunction shiftOfRow = row -> 0;

  public IntToDoubleFunction shiftOfColumn = column -> 0;

  /** Whether cells that interlock are diamonds, and no hexagons. */
  public boolean hasDiamonds;

  /** Why a spot is not in this level, or null if it is. */
  public @Nullable String problemOf(Spot spot, Info level) {
    LevelBounds all = spot.isInPixels() ? pixels : cells;
    if (!spot.isPoint() || has(all, spot, spot.isInPixels())) {
      return null;
    }
    int last = spot.isInPixels() ? 0 : 1;
    return "The "
        + spot
        + " is outside "
        + level
        + (spot.isInPixels() ? ", whose pixels go from " : ", whose cells go from ")
        + (plain(all.x()) + ", " + plain(all.y()) + " to ")
        + (plain(all.x() + all.width() - last) + ", " + plain(all.y() + all.height() - last))
        + ". Correct it in the editor."
        + (!spot.isInPixels() && isFarOutside(spot) && has(pixels, spot, true)
            ? " If warps count in pixels, set tiled-pixels."
            : "");
  }

  /** A pixel may lie on the far edge, where one whose y is counted upwards starts. */
  private static boolean has(LevelBounds all, Spot spot, boolean withEdge) {
    float x = spot.x - all.x();
    float y = spot.y - all.y();
    return x >= 0
        && y >= 0
        && (withEdge ? x <= all.width() && y <= all.height() : x < all.width() && y < all.height());
  }

  private boolean isFarOutside(Spot spot) {
    return spot.x - cells.x() > 2 * cells.width() || spot.y - cells.y() > 2 * cells.height();
  }

  /** The x and y of a spot, as an object there would have them. */
  public float[] pixelOf(Spot spot) {
    if (!spot.isPoint() || spot.isInPixels()) {
      return new float[] {spot.x, spot.y};
    }
    return new float[] {
      (float) (spot.x * columnStep + shiftOfRow.applyAsDouble(floor(spot.y))),
      (float) (spot.y * rowStep + shiftOfColumn.applyAsDouble(floor(spot.x)))
    };
  }

  /** What a cell or a pixel covers in Tiled's picture of the map. */
  public LevelBounds boundsOf(Spot spot) {
    float[] at = pixelOf(spot);
    boolean isCell = !spot.isInPixels();
    return view.apply(
        new LevelBounds(at[0], at[1], isCell ? cellWidth : 0, isCell ? cellHeight : 0));
  }

  /** The column and row of a spot. Those of a pixel are of the cell whose middle is nearest. */
  public int[] cellOf(Spot spot) {
    if (!spot.isInPixels()) {
      return new int[] {floor(spot.x), floor(spot.y)};
    }
    int[] best = {0, 0};
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < 4; i++) {
      int column = within(floor(spot.x / columnStep) - i % 2, cells.x(), cells.width());
      int row = within(floor(spot.y / rowStep) - i / 2, cells.y(), cells.height());
      float[] corner = pixelOf(Spot.at((float) column, (float) row, false));
      double across = Math.abs(corner[0] + cellWidth / 2 - spot.x);
      double down = Math.abs(corner[1] + cellHeight / 2 - spot.y);
      double distance =
          hasDiamonds ? across / cellWidth + down / cellHeight : across * across + down * down;
      if (distance < least) {
        least = distance;
        best = new int[] {column, row};
      }
    }
    return best;
  }

  private static int within(int line, float first, float count) {
    return (int) Math.max(first, Math.min((float) line, first + count - 1));
  }

  private static int floor(float number) {
    return (int) Math.floor(number);
  }
}
