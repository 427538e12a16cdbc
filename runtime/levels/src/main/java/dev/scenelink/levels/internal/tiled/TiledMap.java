package dev.scenelink.levels.internal.tiled;

import dev.scenelink.levels.internal.content.Content;
import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.internal.content.Item;
import dev.scenelink.levels.internal.content.Layer;
import dev.scenelink.levels.internal.text.Colors;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Json;
import dev.scenelink.levels.internal.text.JsonReader;
import dev.scenelink.levels.internal.text.Source;
import dev.scenelink.levels.model.LevelBounds;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelObject.Shape;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads the layers and objects of one Tiled map. */
public final class TiledMap {
  private static final JsonReader TYPE_ONLY = new JsonReader("tilewidth orientation type", "");

  private final TiledFiles files;
  private final Info level;
  private final Classes classes;
  private final MapValues values;
  private final Tilesets tilesets;
  private final Grid grid;
  private final List<Layer> layers = new ArrayList<>();
  private final List<Item> objects = new ArrayList<>();

  /** A set, since every object of one template brings the same warnings. */
  private final Set<LevelException> warnings = new LinkedHashSet<>();

  private TiledMap(TiledFiles files, Info level, TiledNode map, Set<String> mapFiles) {
    this.files = files;
    this.level = level;
    this.classes = files.classesFor(FilePaths.parent(level.file()));
    this.values = new MapValues(classes, FilePaths.parent(level.file()), mapFiles);
    this.tilesets = new Tilesets(map, files, warnings);
    this.grid = new Grid(map);
  }

  /**
   * The linker adds an object's references.
   *
   * @param mapFiles compares by identity, and gets the paths that may name maps
   */
  public static Content read(
      TiledFiles files, Info level, Consumer<Item> linker, Set<String> mapFiles) {
    TiledNode map = Source.required(level.file(), TiledNode.read(files.source, level.file()));
    map.require("map");
    TiledMap reader = new TiledMap(files, level, map, mapFiles);
    Item root = reader.root(map);
    reader.addLayers(map, null, 0, 0);
    linker.accept(root);
    reader.objects.forEach(linker);
    level.setExtent(root.bounds());
    level.setTiling(reader.grid.tiling());
    level.setFloor(reader.grid.floor());
    return new Content(root, reader.objects, true, new ArrayList<>(reader.warnings))
        .withLayers(reader.layers);
  }

  /** What a map covers, or null if its file does not say. Reading the map then tells why. */
  public static @Nullable LevelBounds extentOf(Source source, String path) {
    try {
      TiledNode map = TiledNode.readHead(source, path);
      if (map != null && map.flag("infinite", false)) {
        map = TiledNode.read(source, path);
      }
      LevelBounds extent = map == null ? null : new Grid(map).extent();
      return extent != null && extent.width() > 0 && extent.height() > 0 ? extent : null;
    } catch (LevelException damaged) {
      return null;
    }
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

  private Item root(TiledNode map) {
    String type = map.text("class", "");
    Item root = new Item(level, map.line(), values.of(map, "map", type, map.properties()));
    root.type = type.trim();
    root.shape = Shape.RECTANGLE;
    root.bounds = grid.extent();
    root.width = grid.stated().width();
    root.height = grid.stated().height();
    root.color = Colors.parse(map.text("backgroundcolor"), 0);
    return root;
  }

  private void addLayers(TiledNode parent, @Nullable Layer group, double right, double down) {
    for (TiledNode node : parent.layers()) {
      String type = node.text("class", "");
      Layer layer = new Layer(level, node.line(), node.text("name", ""), valuesOf(node, type));
      layer.type = type.trim();
      layer.group = group;
      layer.visible = node.flag("visible", true) && (group == null || group.visible);
      layer.opacity = (float) node.optional("opacity", 1) * (group == null ? 1 : group.opacity);
      layers.add(layer);
      double layerRight = right + node.number("offsetx", 0);
      double layerDown = down + node.number("offsety", 0);
      double[] offset = grid.projection.step(layerRight, layerDown);
      int color = Colors.parse(node.text("color"), 0);
      node.objects().forEach(object -> layer.add(addObject(object, offset, color)));
      addLayers(node, layer, layerRight, layerDown);
    }
  }

  /** Few games read a layer's properties, so a bad one does not cost them the map. */
  private Map<String, Object> valuesOf(TiledNode layer, String type) {
    Members own = Members.NONE;
    try {
      own = layer.properties();
    } catch (LevelException e) {
      warnings.add(e);
    }
    return values.of(layer, "layer", type, own);
  }

  private Item addObject(TiledNode node, double[] offset, int layerColor) {
    Inherited object = files.resolve(node, tilesets, Collections.emptyList(), warnings);
    Members set =
        object.tile == null
            ? object.properties
            : object.tile.properties.overriddenBy(object.properties);
    Item item = new Item(level, node.line(), values.of(node, "object", object.type, set));
    double id = node.number("id", -1);
    if (id >= 0 && id < 1e9 && id == (int) id) {
      item.number = (int) id;
      item.id = Integer.toString(item.number);
    } else if (node.text("id") != null) {
      item.id = String.valueOf(node.whole("id", node.text("id", "")));
    }
    item.type = object.type.trim();
    item.name = object.name;
    item.visible = object.visible;
    int classColor = classes.color(object.type);
    item.color = classColor != 0 ? classColor : layerColor;
    if (object.shape == Shape.TEXT) {
      item.text = object.text;
      item.color = object.textColor;
    }
    place(item, object, offset[0] + node.number("x", 0), offset[1] + node.number("y", 0));
    objects.add(item);
    return item;
  }

  private void place(Item item, Inherited object, double x, double y) {
    item.x = (float) x;
    item.y = (float) y;
    item.width = (float) object.width;
    item.height = (float) object.height;
    item.rotation = (float) object.rotation;
    item.shape = object.shape;
    item.points = object.points;
    Tileset.Shown tile = object.tile;
    if (tile != null) {
      item.shape = Shape.TILE;
      item.tile = tile.picture;
      item.width = item.width != 0 ? item.width : tile.picture.region().width();
      item.height = item.height != 0 ? item.height : tile.picture.region().height();
    }
    item.bounds = boundsOf(item, tile, grid.projection, x, y);
    if (!grid.projection.equals(Projection.NONE)) {
      item.slantedBounds = boundsOf(item, tile, Projection.NONE, x, y);
    }
  }

  /** Tiles and text stand upright in every orientation. */
  private LevelBounds boundsOf(
      Item item, Tileset.@Nullable Shown tile, Projection view, double x, double y) {
    double pictureX = view.pictureX(x, y);
    double pictureY = view.pictureY(x, y);
    if (tile != null) {
      return tile.bounds(pictureX, pictureY, item.width, item.height, grid.isometric);
    } else if (item.shape == Shape.TEXT) {
      return new LevelBounds(pictureX, pictureY, item.width, item.height);
    } else if (item.shape == Shape.POINT || item.points.length > 0) {
      return view.around(x, y, item.points);
    }
    return view.aroundBox(x, y, item.width, item.height);
  }
}
