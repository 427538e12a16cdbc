package dev.scenelink.levels.internal.tiled;

import dev.scenelink.levels.internal.content.Content;
import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.internal.content.Item;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Json;
import dev.scenelink.levels.internal.text.JsonReader;
import dev.scenelink.levels.internal.text.Limits;
import dev.scenelink.levels.internal.text.Source;
import dev.scenelink.levels.model.LevelException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads the objects of one Tiled map. */
public final class TiledMap {
  private static final JsonReader TYPE_ONLY = new JsonReader("tilewidth orientation type", "");

  private final TiledFiles files;
  private final Info level;
  private final Classes classes;
  private final Tilesets tilesets;
  private final List<Item> objects = new ArrayList<>();

  /** A set, since every object of one template brings the same warnings. */
  private final Set<LevelException> warnings = new LinkedHashSet<>();

  private int values;

  private TiledMap(TiledFiles files, Info level, TiledNode map) {
    this.files = files;
    this.level = level;
    this.classes = files.classesFor(FilePaths.parent(level.file()));
    List<LevelException> missing = new ArrayList<>();
    this.tilesets = new Tilesets(map, files, missing);
    warnings.addAll(missing);
  }

  /** The linker adds an object's references. */
  public static Content read(TiledFiles files, Info level, Consumer<Item> linker) {
    TiledNode map = Source.required(level.file(), TiledNode.read(files.source, level.file()));
    map.require("map");
    TiledMap reader = new TiledMap(files, level, map);
    Item root = reader.item(map, map.text("class", ""), map.properties());
    root.width = (float) (map.number("width", 0) * map.number("tilewidth", 0));
    root.height = (float) (map.number("height", 0) * map.number("tileheight", 0));
    reader.addLayers(map, 0, 0);
    linker.accept(root);
    reader.objects.forEach(linker);
    return new Content(root, reader.objects, true, new ArrayList<>(reader.warnings));
  }

  /** Whether a JSON file is a map. One that is not even JSON is somebody else's business. */
  public static boolean isMap(Source source, String path) {
    try {
      Json json = source.json(path, TYPE_ONLY);
      return json != null
          && json.get("tilewidth") != null
          && ("map".equals(json.get("type")) || json.get("orientation") != null);
    } catch (LevelException notJson) {
      return false;
    }
  }

  private void addLayers(TiledNode parent, double x, double y) {
    for (TiledNode layer : parent.layers()) {
      double layerX = x + layer.number("offsetx", 0);
      double layerY = y + layer.number("offsety", 0);
      String name = layer.text("name", "");
      layer.objects().forEach(object -> addObject(object, name, layerX, layerY));
      addLayers(layer, layerX, layerY);
    }
  }

  private void addObject(TiledNode node, String layer, double layerX, double layerY) {
    Inherited object = files.resolve(node, tilesets, Collections.emptyList(), warnings);
    Inherited tile = object.tile != null ? object.tile : Inherited.NOTHING;
    String type = object.type.isEmpty() ? tile.type : object.type;
    Item item = item(node, type, tile.properties.overriddenBy(object.properties));
    String id = node.text("id");
    item.id = id == null ? "" : String.valueOf(node.whole("id", id));
    item.name = object.name;
    item.layer = layer;
    item.x = (float) (layerX + node.number("x", 0));
    item.y = (float) (layerY + node.number("y", 0));
    item.width = (float) object.width;
    item.height = (float) object.height;
    item.rotation = (float) object.rotation;
    item.pivotY = object.showsTile ? 1 : 0;
    item.points = object.points;
    objects.add(item);
  }

  private Item item(TiledNode node, String type, Members set) {
    Item item = new Item(level, node.line(), complete(node, type, set, 0));
    item.type = type.trim();
    return item;
  }

  /** Fills in the defaults of a class, and of the classes within it. */
  private Map<String, Object> complete(TiledNode node, String className, Members set, int depth) {
    if (depth > Limits.DEPTH) {
      throw node.error(
          "The class \""
              + className
              + "\" contains itself, or is nested more than "
              + Limits.DEPTH
              + " deep. Change it in the project's custom types.");
    }
    Map<String, Object> members = new LinkedHashMap<>();
    classes
        .withDefaults(className, set)
        .values
        .forEach((name, value) -> members.put(name, complete(node, value, depth)));
    return members;
  }

  private Object complete(TiledNode node, Object value, int depth) {
    if (++values > Limits.VALUES) {
      throw node.error(
          "This map's objects have more than "
              + Limits.VALUES
              + " property values, counting those that they inherit. Split the map.");
    }
    if (value instanceof Members) {
      return complete(node, ((Members) value).className, (Members) value, depth + 1);
    } else if (value instanceof List) {
      List<@Nullable Object> items = new ArrayList<>();
      for (Object item : (List<?>) value) {
        items.add(item == null ? null : complete(node, item, depth + 1));
      }
      return items;
    }
    return value;
  }
}
