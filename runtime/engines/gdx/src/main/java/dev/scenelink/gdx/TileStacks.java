package dev.scenelink.gdx;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.maps.MapGroupLayer;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer.Cell;
import com.badlogic.gdx.maps.tiled.tiles.StaticTiledMapTile;
import dev.scenelink.levels.internal.content.Painting;
import dev.scenelink.levels.internal.content.Painting.Sheet;
import dev.scenelink.levels.internal.content.Painting.Stamp;
import dev.scenelink.levels.internal.text.Limits;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelInfo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Lays the tiles of one level's layers into libGDX's layers, which have one tile in a cell and one
 * opacity for all. So each becomes a stack of them. A tile that is off the grid is cut at the
 * cells' edges, which keeps its order among its neighbours, and keeps a renderer from culling it
 * early.
 */
final class TileStacks {
  private static final int HIGHEST = 1000;

  private final LevelInfo level;
  private final Painting painting;

  /** The cells of all the layers made so far. */
  private long cells;

  TileStacks(LevelInfo level, Painting painting) {
    this.level = level;
    this.painting = painting;
  }

  void fill(MapGroupLayer group, Sheet sheet, Texture texture) {
    Stack stack = new Stack(sheet, texture);
    sheet.stamps.forEach(stack::add);
    for (TiledMapTileLayer layer : stack.layers) {
      layer.setOpacity(layer.getOpacity() * sheet.opacity);
      layer.setParent(group);
      group.getLayers().add(layer);
    }
  }

  private final class Stack {
    final List<TiledMapTileLayer> layers = new ArrayList<>();
    private final Sheet sheet;
    private final Texture texture;
    private final int size;

    /** For each cell, the lowest layer that is above all its tiles. */
    private final short[] heights;

    private final Map<List<Integer>, TiledMapTile> tiles = new HashMap<>();

    Stack(Sheet sheet, Texture texture) {
      this.sheet = sheet;
      this.texture = texture;
      this.size = sheet.cellSize;
      this.heights = new short[sheet.columns * sheet.rows];
    }

    /** LDtk shows nothing outside the level. Places here are in the layer, with y down. */
    void add(Stamp stamp) {
      int left = Math.max(stamp.x, Math.max(0, -sheet.offsetX));
      int top = Math.max(stamp.y, Math.max(0, -sheet.offsetY));
      int right = end(stamp.x, sheet.columns, (long) painting.width - sheet.offsetX);
      int bottom = end(stamp.y, sheet.rows, (long) painting.height - sheet.offsetY);
      for (int y = top; y < bottom && left < right; y = nextEdge(y, bottom)) {
        for (int x = left; x < right; x = nextEdge(x, right)) {
          addPiece(stamp, x, y, nextEdge(x, right) - x, nextEdge(y, bottom) - y);
        }
      }
    }

    private int end(int start, int count, long levelEdge) {
      long end = Math.min((long) start + sheet.tileSize, Math.min((long) count * size, levelEdge));
      return (int) Math.max(0, Math.min(end, Integer.MAX_VALUE));
    }

    private int nextEdge(int from, int end) {
      return from + Math.min(end - from, size - from % size);
    }

    private void addPiece(Stamp stamp, int x, int y, int width, int height) {
      int fromLeft = stamp.flippedX ? stamp.x + sheet.tileSize - x - width : x - stamp.x;
      int fromTop = stamp.flippedY ? stamp.y + sheet.tileSize - y - height : y - stamp.y;
      int imageX = stamp.imageX + fromLeft;
      int imageY = stamp.imageY + fromTop;
      int offsetX = x % size;
      int offsetY = size - y % size - height;
      TiledMapTile tile =
          tiles.computeIfAbsent(
              Arrays.asList(stamp.id, imageX, imageY, width, height, offsetX, offsetY),
              key -> {
                TiledMapTile made =
                    new StaticTiledMapTile(
                        new TextureRegion(texture, imageX, imageY, width, height));
                made.setId(stamp.id);
                made.setOffsetX(offsetX);
                made.setOffsetY(offsetY);
                return made;
              });
      Cell cell = new Cell().setTile(tile);
      cell.setFlipHorizontally(stamp.flippedX).setFlipVertically(stamp.flippedY);
      layerAbove(y / size * sheet.columns + x / size, stamp.opacity)
          .setCell(x / size, sheet.rows - 1 - y / size, cell);
    }

    private TiledMapTileLayer layerAbove(int cell, float opacity) {
      int index = heights[cell];
      while (index < layers.size() && layers.get(index).getOpacity() != opacity) {
        index++;
      }
      if (index == layers.size()) {
        layers.add(newLayer(opacity));
      }
      heights[cell] = (short) (index + 1);
      return layers.get(index);
    }

    private TiledMapTileLayer newLayer(float opacity) {
      cells += heights.length;
      if (cells > Limits.CELLS || layers.size() == HIGHEST) {
        throw new LevelException(
            level.file(),
            sheet.line,
            "The layer \""
                + sheet.name
                + "\" takes level \""
                + level.name()
                + "\" past "
                + (cells > Limits.CELLS ? Limits.CELLS + " cells" : HIGHEST + " tiles in one cell")
                + ", counting those that are stacked. Split the level, or stack fewer tiles.");
      }
      TiledMapTileLayer layer = new TiledMapTileLayer(sheet.columns, sheet.rows, size, size);
      layer.setName(sheet.name);
      layer.setOpacity(opacity);
      layer.setOffsetX(sheet.offsetX);
      // This offset points down. LDtk's last row may reach below the level.
      layer.setOffsetY(sheet.offsetY + (float) sheet.rows * size - painting.height);
      return layer;
    }
  }
}
