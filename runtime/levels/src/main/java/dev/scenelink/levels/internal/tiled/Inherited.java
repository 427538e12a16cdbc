package dev.scenelink.levels.internal.tiled;

import org.jspecify.annotations.Nullable;

/** What an object takes from its template or its tile, or what it has once it has done so. */
final class Inherited {
  static final Inherited NOTHING = new Inherited();

  String type = "";
  String name = "";
  double width;
  double height;
  double rotation;
  boolean showsTile;
  float[] points = {};
  Members properties = new Members("");

  /** The tile that the object shows, whose class and properties count least. */
  @Nullable Inherited tile;

  /** This, with all that a node sets in its place. */
  Inherited overriddenBy(TiledNode node) {
    Inherited merged = new Inherited();
    float[] ownPoints = node.points();
    merged.type = node.type().isEmpty() ? type : node.type();
    merged.name = node.text("name", name);
    merged.width = node.number("width", width);
    merged.height = node.number("height", height);
    merged.rotation = node.number("rotation", rotation);
    merged.points = ownPoints != null ? ownPoints : points;
    merged.properties = properties.overriddenBy(node.properties());
    merged.showsTile = showsTile || node.text("gid") != null;
    merged.tile = tile;
    return merged;
  }
}
