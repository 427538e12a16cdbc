package dev.scenelink.levels.internal.ldtk;

import dev.scenelink.levels.internal.content.Tile;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Json;
import dev.scenelink.levels.model.LevelBounds;
import dev.scenelink.levels.model.LevelObject.Shape;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a project says of its entities, layers and tilesets, which levels name by uid. */
final class Definitions {
  /** The members that are read. */
  static final String KEYS =
      "defs entities layers tilesets uid identifier renderMode tilePivotX tilePivotY relPath"
          + " tileGridSize spacing padding __cWid";

  private final Map<Object, Json> byUid = new HashMap<>();
  private final Json none;

  Definitions(Json project) {
    none = project.objectOrEmpty("");
    for (String kind : new String[] {"entities", "layers", "tilesets"}) {
      project
          .objectOrEmpty("defs")
          .objects(kind)
          .forEach(it -> byUid.put(kind + it.get("uid"), it));
    }
  }

  /** One of the "entities", "layers" or "tilesets". An unknown one has no members. */
  Json get(String kind, @Nullable Object uid) {
    return byUid.getOrDefault(kind + uid, none);
  }

  Shape shapeOf(Json entity) {
    String mode = get("entities", entity.get("defUid")).text("renderMode", "");
    if (mode.equals("Tile") && entity.get("__tile") != null) {
      return Shape.TILE;
    }
    return mode.equals("Ellipse") ? Shape.ELLIPSE : Shape.RECTANGLE;
  }

  @Nullable Tile tileOf(Json entity) {
    Json rectangle = entity.object("__tile");
    if (rectangle == null) {
      return null;
    }
    Json tileset = get("tilesets", rectangle.get("tilesetUid"));
    double[] part =
        rectangle.vector( // LDtk before 1.0 has an array.
            "srcRect",
            rectangle.number("x", 0),
            rectangle.number("y", 0),
            rectangle.number("w", 0),
            rectangle.number("h", 0));
    double step = Math.max(1, tileset.number("tileGridSize", 0) + tileset.number("spacing", 0));
    int column = (int) ((part[0] - tileset.number("padding", 0)) / step);
    int row = (int) ((part[1] - tileset.number("padding", 0)) / step);
    return new Tile(
        tileset.text("identifier", ""),
        column + row * (int) tileset.number("__cWid", 0),
        pathOf(tileset.text("relPath", "")),
        new LevelBounds(part[0], part[1], part[2], part[3]),
        false,
        false);
  }

  /** The path of an image that the project names. It is empty if that is no file. */
  String pathOf(String written) {
    return written.isEmpty() || FilePaths.isRemote(written)
        ? ""
        : FilePaths.resolve(FilePaths.parent(none.file()), written);
  }
}
