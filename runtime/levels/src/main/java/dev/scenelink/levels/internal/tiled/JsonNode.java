package dev.scenelink.levels.internal.tiled;

import static java.util.Objects.requireNonNull;

import dev.scenelink.levels.internal.content.Pointer;
import dev.scenelink.levels.internal.text.Json;
import dev.scenelink.levels.internal.text.JsonReader;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of one of Tiled's JSON files. */
final class JsonNode extends TiledNode {
  static final JsonReader READER =
      new JsonReader(
          "type class name id gid x y width height tilewidth tileheight rotation offsetx offsety"
              + " template layers objects object tilesets tileset firstgid source tiles polygon"
              + " polyline",
          "properties");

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
    return value instanceof Number ? value.toString() : json.text(key);
  }

  @Override
  List<TiledNode> tilesets() {
    return children("tilesets", "tileset");
  }

  @Override
  List<TiledNode> tiles() {
    if (json.get("tiles") instanceof Json) {
      throw error("This tileset is in the JSON of Tiled 1.1. Export it again with a newer Tiled.");
    }
    return wrap(json.objects("tiles"));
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
    Object properties = json.get("properties");
    return properties instanceof Json // As before Tiled 1.2.
        ? untypedMembers("", (Json) properties)
        : typedMembers(json.objects("properties"));
  }

  /** Reads the properties of a map, or the members of a class in a project. */
  static Members typedMembers(List<Json> properties) {
    Members members = new Members("");
    for (Json property : properties) {
      Object value = typed(property);
      if (value != null) {
        members.values.put(property.requiredText("name"), value);
      }
    }
    return members;
  }

  private static @Nullable Object typed(Json property) {
    Object value = property.get("value");
    String type = property.text("type", "");
    if (value != null && type.equals("object")) {
      JsonNode node = new JsonNode(property);
      return new Pointer(node.whole(property.text("name", "item"), value.toString()));
    } else if (value instanceof Long && type.equals("float")) {
      return ((Long) value).doubleValue();
    } else if (type.equals("class")) {
      String className = property.text("propertytype", property.text("propertyType", ""));
      return value instanceof Json
          ? untypedMembers(className, (Json) value)
          : new Members(className);
    }
    return untyped(value);
  }

  private static @Nullable Object untyped(@Nullable Object value) {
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

  private static Members untypedMembers(String className, Json object) {
    Members members = new Members(className);
    for (String key : object.keys()) {
      Object value = untyped(object.get(key));
      if (value != null) {
        members.values.put(key, value);
      }
    }
    return members;
  }

  @Override
  float @Nullable [] points() {
    String shape = json.get("polygon") != null ? "polygon" : "polyline";
    if (json.get(shape) == null) {
      return null;
    }
    List<Json> corners = json.objects(shape);
    float[] points = new float[2 * corners.size()];
    for (int i = 0; i < corners.size(); i++) {
      points[2 * i] = (float) corners.get(i).number("x", 0);
      points[2 * i + 1] = (float) corners.get(i).number("y", 0);
    }
    return points;
  }
}
