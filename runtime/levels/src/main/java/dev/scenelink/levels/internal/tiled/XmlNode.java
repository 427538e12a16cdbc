package dev.scenelink.levels.internal.tiled;

import dev.scenelink.levels.internal.content.Pointer;
import dev.scenelink.levels.internal.text.Xml;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of a TMX, TSX or TX file. */
final class XmlNode extends TiledNode {
  private final Xml xml;

  XmlNode(Xml xml) {
    this.xml = xml;
  }

  @Override
  boolean is(String kind) {
    return xml.name().equals(kind);
  }

  @Override
  String file() {
    return xml.file();
  }

  @Override
  int line() {
    return xml.line();
  }

  @Override
  @Nullable String text(String key) {
    return xml.attribute(key);
  }

  @Override
  List<TiledNode> tilesets() {
    return children("tileset");
  }

  @Override
  List<TiledNode> tiles() {
    return children("tile");
  }

  @Override
  List<TiledNode> layers() {
    return children("objectgroup", "group");
  }

  @Override
  List<TiledNode> objects() {
    return children("object");
  }

  private List<TiledNode> children(String... names) {
    List<TiledNode> nodes = new ArrayList<>();
    xml.children(names).forEach(child -> nodes.add(new XmlNode(child)));
    return nodes;
  }

  @Override
  Members properties() {
    return members("");
  }

  private Members members(String className) {
    Members members = new Members(className);
    for (Xml group : xml.children("properties")) {
      for (Xml property : group.children("property")) {
        members.values.put(property.attribute("name", ""), new XmlNode(property).value("value"));
      }
    }
    return members;
  }

  /** The value of a property or a list's item. A text of several lines is within the element. */
  Object value(String attribute) {
    String text = text(attribute, xml.text());
    String name = text("name", "item");
    switch (text("type", "string")) {
      case "int":
        return text.isEmpty() ? 0L : whole(name, text);
      case "float":
        return text.isEmpty() ? 0.0 : parse(name, text);
      case "bool":
        return flag(name, text.trim());
      case "object":
        return new Pointer(text.isEmpty() ? 0L : whole(name, text));
      case "class":
        return members(text("propertytype", ""));
      case "list":
        List<Object> items = new ArrayList<>();
        xml.children("item").forEach(item -> items.add(new XmlNode(item).value("value")));
        return items;
      default:
        return text;
    }
  }

  private boolean flag(String name, String text) {
    if (text.equalsIgnoreCase("true") || text.equals("1")) {
      return true;
    } else if (text.equalsIgnoreCase("false") || text.equals("0") || text.isEmpty()) {
      return false;
    }
    throw error("\"" + name + "\" should be true or false, and is \"" + text + "\". Correct it.");
  }

  @Override
  float @Nullable [] points() {
    List<Xml> shapes = xml.children("polygon", "polyline");
    if (shapes.isEmpty()) {
      return null;
    }
    String text = shapes.get(0).attribute("points", "").trim();
    String[] numbers = text.isEmpty() ? new String[0] : text.split("[\\s,]+", -1);
    if (numbers.length % 2 != 0) {
      throw error("A corner of this object lacks its y. Save the map again in Tiled.");
    }
    float[] points = new float[numbers.length];
    for (int i = 0; i < points.length; i++) {
      points[i] = (float) parse("points", numbers[i]);
    }
    return points;
  }
}
