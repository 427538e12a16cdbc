package dev.scenelink.levels.internal.tiled;

import dev.scenelink.levels.internal.content.Pointer;
import dev.scenelink.levels.internal.text.Colors;
import dev.scenelink.levels.internal.text.Decimals;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Json;
import dev.scenelink.levels.internal.text.Source;
import dev.scenelink.levels.internal.text.Xml;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelObject.Shape;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map, layer, object, tileset, tile or template. It hides which of two formats the file has. */
abstract class TiledNode {
  private static final int BLACK = 0xff000000;
  private static final Map<String, Shape> SHAPES = new LinkedHashMap<>();

  static {
    // An EnumSet would look for values() by name, which a shrinker does not keep.
    for (Shape shape : Shape.values()) {
      if (shape != Shape.RECTANGLE && shape != Shape.TILE) {
        SHAPES.put(shape.name().toLowerCase(Locale.ROOT), shape);
      }
    }
  }

  /** Reads a file of either format, or returns null if it is missing. */
  static @Nullable TiledNode read(Source source, String path) {
    return isJson(path) ? of(source.json(path, JsonNode.READER)) : of(source.xml(path));
  }

  /** Like {@link #read}, for the attributes of a map alone. */
  static @Nullable TiledNode readHead(Source source, String path) {
    return isJson(path) ? of(source.json(path, JsonNode.HEAD)) : of(source.xmlRoot(path));
  }

  private static boolean isJson(String path) {
    return Arrays.asList("json", "tmj", "tsj", "tj").contains(FilePaths.extension(path));
  }

  private static @Nullable TiledNode of(@Nullable Json json) {
    return json == null ? null : new JsonNode(json);
  }

  private static @Nullable TiledNode of(@Nullable Xml xml) {
    return xml == null ? null : new XmlNode(xml);
  }

  /** Whether this is the root of a "map", a "tileset" or a "template". */
  abstract boolean is(String kind);

  abstract String file();

  abstract int line();

  /** An attribute or a member that is a single value. */
  abstract @Nullable String text(String key);

  abstract List<TiledNode> tilesets();

  /** A part that has only attributes, such as "tileoffset". */
  abstract @Nullable TiledNode child(String name);

  /** The tiles that a tileset says something about, by their ids. */
  abstract Map<Integer, TiledNode> tiles();

  /** The path of the image of a tileset or tile, as it is written, or empty. */
  abstract String image();

  /** The "width" or "height" of that image, or 0. */
  abstract double imageSize(String side);

  /** The layers and groups, from the bottom up. */
  abstract List<TiledNode> layers();

  /** The painted blocks of a tile layer in an infinite map. */
  abstract List<TiledNode> chunks();

  /** The objects of a layer, or the one of a template. */
  abstract List<TiledNode> objects();

  abstract Members properties();

  /** Whether an object is marked as an "ellipse", a "polygon" or the like. */
  abstract boolean hasShape(String name);

  /** The corners of a polygon or polyline. Another shape has none. */
  abstract float[] points();

  /** The words of a text object. */
  abstract String shownText();

  /** The shape that an object names, or null if it names none. */
  @Nullable Shape shape() {
    for (Map.Entry<String, Shape> shape : SHAPES.entrySet()) {
      if (hasShape(shape.getKey())) {
        return shape.getValue();
      }
    }
    return null;
  }

  final int textColor() {
    TiledNode text = child("text");
    return Colors.parse(text == null ? null : text.text("color"), BLACK);
  }

  final String text(String key, String fallback) {
    String text = text(key);
    return text != null ? text : fallback;
  }

  /** The class of an object or tile, which Tiled 1.9 alone calls "class". It may be empty. */
  final String type() {
    String type = text("class", "");
    return type.isEmpty() ? text("type", "") : type;
  }

  double number(String key, double fallback) {
    String text = text(key);
    return text == null ? fallback : parse(key, text);
  }

  /** A number for which Tiled takes the fallback if it is none. */
  final double optional(String key, double fallback) {
    String text = text(key);
    try {
      return text == null ? fallback : Double.parseDouble(text);
    } catch (NumberFormatException e) {
      return fallback;
    }
  }

  final boolean flag(String key, boolean fallback) {
    String text = text(key);
    return text == null ? fallback : !text.equals("0") && !text.equals("false");
  }

  /** The value of a property that is neither a class nor a list, from its text. */
  final Object scalar(String type, String name, String text) {
    switch (type) {
      case "int":
        return text.isEmpty() ? 0L : whole(name, text);
      case "float":
        return text.isEmpty() ? 0.0 : parse(name, text);
      case "bool":
        return truth(name, text.trim());
      case "object":
        return new Pointer(text.isEmpty() ? 0L : whole(name, text));
      case "file":
        return new FileValue(file(), text);
      default:
        return text;
    }
  }

  private boolean truth(String name, String text) {
    if (text.equalsIgnoreCase("true") || text.equals("1")) {
      return true;
    } else if (text.equalsIgnoreCase("false") || text.equals("0") || text.isEmpty()) {
      return false;
    }
    throw error("\"" + name + "\" should be true or false, and is \"" + text + "\". Correct it.");
  }

  final double parse(String what, String text) {
    try {
      return Decimals.parse(text);
    } catch (NumberFormatException e) {
      throw error("\"" + what + "\" should be a number, and is \"" + text + "\". Correct it.");
    }
  }

  final long whole(String what, String text) {
    double number = parse(what, text);
    if (number % 1 != 0) {
      throw error("\"" + what + "\" should be a whole number, and is " + text + ". Correct it.");
    }
    return Decimals.toLong(number);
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
