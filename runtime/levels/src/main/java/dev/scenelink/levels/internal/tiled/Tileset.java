package dev.scenelink.levels.internal.tiled;

import dev.scenelink.levels.internal.content.Tile;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.model.LevelBounds;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What objects take from a tileset: classes, properties, pictures and how those are aligned. */
final class Tileset {
  static final Tileset MISSING = new Tileset();

  /** As {@code objectalignment} has it. */
  private String alignment = "";

  private String name = "";
  private String image = "";
  private double tileWidth;
  private double tileHeight;
  private double margin;
  private double spacing;
  private double offsetX;
  private double offsetY;
  private int columns = 1;
  private final Map<Integer, Entry> entries = new HashMap<>();

  private Tileset() {}

  Tileset(TiledNode node) {
    name = node.text("name", "");
    alignment = node.text("objectalignment", "");
    image = imageOf(node);
    tileWidth = node.optional("tilewidth", 0);
    tileHeight = node.optional("tileheight", 0);
    margin = node.optional("margin", 0);
    spacing = node.optional("spacing", 0);
    TiledNode offset = node.child("tileoffset");
    offsetX = offset == null ? 0 : offset.optional("x", 0);
    offsetY = offset == null ? 0 : offset.optional("y", 0);
    double fitting = (node.imageSize("width") - margin + spacing) / (tileWidth + spacing);
    columns = Math.max(1, (int) node.optional("columns", fitting));
    node.tiles().forEach((id, tile) -> entries.put(id, new Entry(tile)));
  }

  private static String imageOf(TiledNode node) {
    String written = node.image();
    return written.isEmpty() || FilePaths.isRemote(written)
        ? ""
        : FilePaths.resolve(FilePaths.parent(node.file()), written);
  }

  Shown show(int id, boolean flippedX, boolean flippedY) {
    Entry entry = entries.get(id);
    int row = id / columns;
    LevelBounds region =
        entry != null && entry.region != null
            ? entry.region
            : new LevelBounds(
                margin + id % columns * (tileWidth + spacing),
                margin + row * (tileHeight + spacing),
                tileWidth,
                tileHeight);
    String file = entry != null && entry.region != null ? entry.image : image;
    return new Shown(new Tile(name, id, file, region, flippedX, flippedY), entry);
  }

  /** A tile of which the file says more than the tileset does. */
  private final class Entry {
    final String type;
    final Members properties;
    final String image;

    /** Null unless the tile has an image of its own. */
    final @Nullable LevelBounds region;

    Entry(TiledNode node) {
      type = node.type();
      properties = node.properties();
      image = imageOf(node);
      double width = node.optional("width", node.imageSize("width"));
      double height = node.optional("height", node.imageSize("height"));
      region =
          image.isEmpty() && width == 0
              ? null
              : new LevelBounds(
                  node.optional("x", 0),
                  node.optional("y", 0),
                  width > 0 ? width : tileWidth,
                  height > 0 ? height : tileHeight);
    }
  }

  /** A tile as an object shows it. */
  final class Shown {
    final Tile picture;
    final String type;
    final Members properties;

    private Shown(Tile picture, @Nullable Entry entry) {
      this.picture = picture;
      this.type = entry == null ? "" : entry.type;
      this.properties = entry == null ? Members.NONE : entry.properties;
    }

    /** Where it is drawn at this size for an object at this point of the map's picture. */
    LevelBounds bounds(double x, double y, double width, double height, boolean isometric) {
      boolean unspecified = alignment.isEmpty() || alignment.equals("unspecified");
      String anchor = !unspecified ? alignment : isometric ? "bottom" : "bottomleft";
      double across = anchor.endsWith("left") ? 0 : anchor.endsWith("right") ? 1 : 0.5;
      double down = anchor.startsWith("top") ? 0 : anchor.startsWith("bottom") ? 1 : 0.5;
      LevelBounds region = picture.region();
      // The tileset's offset is scaled along with the picture.
      across -= region.width() > 0 ? offsetX / region.width() : 0;
      down -= region.height() > 0 ? offsetY / region.height() : 0;
      return new LevelBounds(x - across * width, y - down * height, width, height);
    }
  }
}
