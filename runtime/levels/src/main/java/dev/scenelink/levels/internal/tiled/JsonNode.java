package dev.scenelink.levels.internal.tiled;

import static java.util.Objects.requireNonNull;

import dev.scenelink.levels.internal.text.Decimals;
import dev.scenelink.levels.internal.text.Json;
import dev.scenelink.levels.internal.text.JsonReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A part of one of Tiled's JSON files. */
final class JsonNode extends TiledNode {
  private static final String MAP_ATTRIBUTES =
      "orientation infinite width height tilewidth tileheight hexsidelength staggeraxis skewx skewy";

  static final JsonReader HEAD = new JsonReader(MAP_ATTRIBUTES, "");
  static final JsonReader READER =
      new JsonReader(
          MAP_ATTRIBUTES
              + " type class name id gid x y rotation offsetx offsety visible opacity color"
              + " backgroundcolor template layers chunks objects object tilesets tileset firstgid"
              + " source tiles image imagewidth imageheight columns margin spacing tileoffset"
              + " objectalignment polygon polyline ellipse capsule point text "
              + JsonReader.NUMBERS,
          "properties propertytypes tileproperties tilepropertytypes");

  private final Json json;

  JsonNode(Json json) {
    this.json = json;
  }

  @Override
  boolean is(String kind) {
    // Old versions and other programs leave the type out.
    boolean looksRight = !kind.equals("map") || json.get("layers") != null;
    return json.get("type") == null ? looksRight : kind.equals(json.get("type"));
  }

  @Override
  String file() {
    return json.file();
  }

  @Override
  int line() {
    return json.line();
  }

  @Override
  @Nullable String text(String key) {
    Object value = json.get(key);
    return value instanceof Number || value instanceof Boolean ? value.toString() : json.text(key);
  }

  @Override
  List<TiledNode> tilesets() {
    return children("tilesets", "tileset");
  }

  @Override
  @Nullable TiledNode child(String name) {
    Json child = json.object(name);
    return child == null ? null : new JsonNode(child);
  }

  @Override
  Map<Integer, TiledNode> tiles() {
    Map<Integer, TiledNode> tiles = new HashMap<>();
    if (json.get("tiles") instanceof List) {
      wrap(json.objects("tiles")).forEach(tile -> tiles.put((int) tile.number("id", 0), tile));
      return tiles;
    }
    // The older layout, which Tiled can still write, has three tables with the ids for keys.
    Json plain = json.objectOrEmpty("tiles");
    Json values = json.objectOrEmpty("tileproperties");
    Json types = json.objectOrEmpty("tilepropertytypes");
    for (Json table : Arrays.asList(plain, values)) {
      for (String id : table.keys()) {
        Json tile =
            plain
                .objectOrEmpty(id)
                .with("properties", values.get(id))
                .with("propertytypes", types.get(id));
        tiles.put((int) whole("id", id), new JsonNode(tile));
      }
    }
    return tiles;
  }

  @Override
  String image() {
    return text("image", "");
  }

  @Override
  double imageSize(String side) {
    return optional("image" + side, 0);
  }

  @Override
  List<TiledNode> chunks() {
    return wrap(json.objects("chunks"));
  }

  @Override
  List<TiledNode> layers() {
    return wrap(json.objects("layers"));
  }

  @Override
  List<TiledNode> objects() {
    return children("objects", "object");
  }

  /** A map has several of what a template has one of. */
  private List<TiledNode> children(String several, String one) {
    Json single = json.object(one);
    return wrap(single != null ? Collections.singletonList(single) : json.objects(several));
  }

  private static List<TiledNode> wrap(List<Json> objects) {
    List<TiledNode> nodes = new ArrayList<>();
    objects.forEach(object -> nodes.add(new JsonNode(object)));
    return nodes;
  }

  @Override
  Members properties() {
    if (!(json.get("properties") instanceof Json)) {
      return typedMembers("properties");
    }
    Json values = json.objectOrEmpty("properties"); // The older layout has the types apart.
    Json types = json.objectOrEmpty("propertytypes");
    Members members = new Members("", file());
    for (String name : values.keys()) {
      put(members, name, typed(types.text(name, ""), name, "", values.get(name)));
    }
    return members;
  }

  /** Reads the properties of a map, or the members of a class in a project. */
  Members typedMembers(String key) {
    Members members = new Members("", file());
    json.objects(key).forEach(it -> put(members, it.requiredText("name"), typed(it)));
    return members;
  }

  private static void put(Members members, String name, @Nullable Object value) {
    if (value != null) {
      members.values.put(name, value);
    }
  }

  private static @Nullable Object typed(Json property) {
    return new JsonNode(property)
        .typed(
            property.text("type", ""),
            property.text("name", "item"),
            property.text("propertytype", property.text("propertyType", "")),
            property.get("value"));
  }

  private @Nullable Object typed(
      String type, String name, String className, @Nullable Object value) {
    if (type.equals("class")) {
      return value instanceof Json
          ? untypedMembers(className, (Json) value)
          : new Members(className, file());
    } else if (value instanceof Long && type.equals("float")) {
      return ((Long) value).doubleValue();
    } else if (value instanceof Double && type.equals("int") && (Double) value % 1 == 0) {
      return Decimals.toLong((Double) value);
    } else if (value instanceof String || (value != null && type.equals("object"))) {
      return scalar(type, name, value.toString());
    }
    return untyped(value);
  }

  private @Nullable Object untyped(@Nullable Object value) {
    if (value instanceof Json) {
      return untypedMembers("", (Json) value);
    } else if (value instanceof List) {
      List<@Nullable Object> items = new ArrayList<>();
      for (Object item : (List<?>) value) {
        boolean hasType = item instanceof Json && ((Json) item).get("type") instanceof String;
        items.add(hasType ? typed(requireNonNull((Json) item)) : untyped(item));
      }
      return items;
    }
    return value;
  }

  private Members untypedMembers(String className, Json object) {
    Members members = new Members(className, file());
    object.keys().forEach(key -> put(members, key, untyped(object.get(key))));
    return members;
  }

  @Override
  boolean hasShape(String name) {
    Object mark = json.get(name);
    return Boolean.TRUE.equals(mark) || mark instanceof List || mark instanceof Json;
  }

  @Override
  String shownText() {
    return json.objectOrEmpty("text").text("text", "");
  }

  @Override
  float[] points() {
    String shape = json.get("polygon") != null ? "polygon" : "polyline";
    List<Json> corners = json.objects(shape);
    float[] points = new float[2 * corners.size()];
    for (int i = 0; i < corners.size(); i++) {
      points[2 * i] = (float) corners.get(i).number("x", 0);
      points[2 * i + 1] = (float) corners.get(i).number("y", 0);
    }
    return points;
  }
}
