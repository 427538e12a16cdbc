package dev.scenelink.levels.internal.content;

import dev.scenelink.levels.model.LevelBounds;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an engine needs to draw a level. Its reader sets the fields before anyone else sees it. */
public final class Painting {
  public int width;
  public int height;
  public @Nullable Background background;

  /** One for each of the level's layers, from the bottom up. */
  public final List<Sheet> sheets = new ArrayList<>();

  /** An image behind the layers. */
  public static final class Background {
    public final String image;

    /** The part of the image that is shown. Where it reaches past the image, the image repeats. */
    public final LevelBounds part;

    /** Where in the level that part is shown. */
    public final LevelBounds place;

    public final boolean repeats;

    public Background(String image, LevelBounds part, LevelBounds place, boolean repeats) {
      this.image = image;
      this.part = part;
      this.place = place;
      this.repeats = repeats;
    }
  }

  /** The tiles of one layer. They need not lie on its grid, nor have the size of its cells. */
  public static final class Sheet {
    public String name = "";
    public int line;
    public boolean visible;
    public float opacity;
    public int columns;
    public int rows;
    public int cellSize;
    public int offsetX;
    public int offsetY;

    /** It is empty if the layer has no tiles. */
    public String image = "";

    public int tileSize;

    /** From the bottom up. */
    public final List<Stamp> stamps = new ArrayList<>();
  }

  /** One tile that is drawn. Places are those of its top left corner, in pixels. */
  public static final class Stamp {
    public int id;
    public int x;
    public int y;
    public int imageX;
    public int imageY;
    public boolean flippedX;
    public boolean flippedY;
    public float opacity;

    /** The same tile, drawn this much further right and down. */
    public Stamp movedBy(int right, int down) {
      Stamp moved = new Stamp();
      moved.id = id;
      moved.x = x + right;
      moved.y = y + down;
      moved.imageX = imageX;
      moved.imageY = imageY;
      moved.flippedX = flippedX;
      moved.flippedY = flippedY;
      moved.opacity = opacity;
      return moved;
    }
  }
}
