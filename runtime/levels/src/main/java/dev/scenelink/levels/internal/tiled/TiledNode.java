package dev.scenelink.levels.internal.tiled;

import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Json;
import dev.scenelink.levels.internal.text.Source;
import dev.scenelink.levels.internal.text.Xml;
import dev.scenelink.levels.model.LevelException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A map, layer, object, tileset, tile or template. It hides which of two formats the file has. */
abstract class TiledNode {
  /** Reads a file of either format, or returns null if it is missing. */
  static @Nullable TiledNode read(Source source, String path) {
    switch (FilePaths.extension(path)) {
      case "json":
      case "tmj":
      case "tsj":
      case "tj":
        Json json = source.json(path, JsonNode.READER);
        return json == null ? null : new JsonNode(json);
      default:
        Xml xml = source.xml(path);
        return xml == null ? null : new XmlNode(xml);
    }
  }

  /** Whether this is the root of a "map", a "tileset" or a "template". */
  abstract boolean is(String kind);

  abstract String file();

  abstract int line();

  /** An attribute or a member that is a single value. */
  abstract @Nullable String text(String key);

  abstract List<TiledNode> tilesets();

  abstract List<TiledNode> tiles();

  /** The layers and groups that may have objects. */
  abstract List<TiledNode> layers();

  /** The objects of a layer, or the one of a template. */
  abstract List<TiledNode> objects();

  abstract Members properties();

  /** The corners of a polygon or polyline, or null for another shape. */
  abstract float @Nullable [] points();

  final String text(String key, String fallback) {
    String text = text(key);
    return text != null ? text : fallback;
  }

  /** The class of an object or tile, which Tiled 1.9 alone calls "class". It may be empty. */
  final String type() {
    String type = text("type", "");
    return type.isEmpty() ? text("class", "") : type;
  }

  final double number(String key, double fallback) {
    String text = text(key);
    return text == null ? fallback : parse(key, text);
  }

  final double parse(String what, String text) {
    try {
      return Double.parseDouble(text);
    } catch (NumberFormatException e) {
      throw error("\"" + what + "\" should be a number, and is \"" + text + "\". Correct it.");
    }
  }

  final long whole(String what, String text) {
    double number = parse(what, text);
    if (number != Math.rint(number)) {
      throw error("\"" + what + "\" should be a whole number, and is " + text + ". Correct it.");
    }
    return (long) number;
  }

  final void require(String kind) {
    if (!is(kind)) {
      throw error("It is no Tiled " + kind + ". Name the right file, or save it again in Tiled.");
    }
  }

  final LevelException error(String reason) {
    return new LevelException(file(), line(), reason);
  }
}
