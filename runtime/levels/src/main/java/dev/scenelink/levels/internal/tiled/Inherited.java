package dev.scenelink.levels.internal.tiled;

import dev.scenelink.levels.internal.text.Decimals;
import dev.scenelink.levels.model.LevelObject.Shape;
import org.jspecify.annotations.Nullable;

/** What an object takes from its template, or what it has once it has done so. */
final class Inherited {
  private static final float[] NO_POINTS = {};
  static final Inherited NOTHING = new Inherited();

  /** Its own class, or else its template's, or else its tile's. */
  String type = "";

  String name = "";
  double width;
  double height;
  double rotation;
  boolean visible = true;
  Shape shape = Shape.RECTANGLE;
  float[] points = NO_POINTS;
  String text = "";
  int textColor;

  /** Without those of the tile, which count least. */
  Members properties = Members.NONE;

  Tileset.@Nullable Shown tile;

  /** This, with all that a node sets in its place. To Tiled, an empty name or size is not set. */
  Inherited overriddenBy(TiledNode node, Tilesets tilesets) {
    Inherited merged = new Inherited();
    boolean alone = node.text("template") == null;
    Tileset.Shown ownTile = tilesets.tile(Decimals.toLong(node.number("gid", 0)));
    merged.tile = ownTile != null ? ownTile : tile;
    merged.type = node.type();
    if (merged.type.isEmpty()) {
      merged.type = alone && ownTile != null ? ownTile.type : type;
    }
    String ownName = node.text("name", "");
    merged.name = ownName.isEmpty() ? name : ownName;
    merged.width = node.number("width", 0);
    merged.height = node.number("height", 0);
    if (!alone && (merged.width <= 0 || merged.height <= 0)) {
      merged.width = width;
      merged.height = height;
    }
    merged.rotation = node.number("rotation", rotation);
    merged.visible = node.flag("visible", visible);
    Shape ownShape = node.shape();
    merged.shape = ownShape != null ? ownShape : shape;
    merged.points = ownShape != null ? node.points() : points;
    merged.text = ownShape == Shape.TEXT ? node.shownText() : text;
    merged.textColor = ownShape == Shape.TEXT ? node.textColor() : textColor;
    merged.properties = properties.overriddenBy(node.properties());
    return merged;
  }
}
