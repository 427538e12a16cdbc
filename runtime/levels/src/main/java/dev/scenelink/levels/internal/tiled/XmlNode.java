package dev.scenelink.levels.internal.tiled;

import dev.scenelink.levels.internal.content.Pointer;
import dev.scenelink.levels.internal.text.Xml;
import dev.scenelink.levels.model.LevelObject.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
  double number(String key, double fallback) {
    double plain = xml.plainNumber(key, fallback);
    return Double.isNaN(plain) ? super.number(key, fallback) : plain;
  }

  @Override
  List<TiledNode> tilesets() {
    return children("tileset");
  }

  @Override
  @Nullable TiledNode child(String name) {
    Xml child = xml.child(name);
    return child == null ? null : new XmlNode(child);
  }

  @Override
  Map<Integer, TiledNode> tiles() {
    Map<Integer, TiledNode> tiles = new HashMap<>();
    children("tile").forEach(tile -> tiles.put((int) tile.number("id", 0), tile));
    return tiles;
  }

  @Override
  String image() {
    TiledNode image = child("image");
    return image == null ? "" : image.text("source", "");
  }

  @Override
  double imageSize(String side) {
    TiledNode image = child("image");
    return image == null ? 0 : image.optional(side, 0);
  }

  @Override
  List<TiledNode> layers() {
    return children("objectgroup", "group", "layer", "imagelayer");
  }

  @Override
  List<TiledNode> chunks() {
    return children("chunk");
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
    return xml.firstChild() == null ? Members.NONE : members("");
  }

  private Members members(String className) {
    Members members = new Members(className, file());
    for (Xml group = xml.child("properties"); group != null; group = group.nextOfName()) {
      for (Xml each = group.child("property"); each != null; each = each.nextOfName()) {
        String name = each.attribute("name", "");
        members.values.put(name, new XmlNode(each).value(name, "value"));
      }
    }
    return members;
  }

  /** The value of a property or a list's item. A text of several lines is within the element. */
  Object value(String name, String attribute) {
    String type = text("type", "string");
    switch (type) {
      case "class":
        return members(text("propertytype", ""));
      case "list":
        List<Object> items = new ArrayList<>();
        xml.children("item").forEach(item -> items.add(new XmlNode(item).value("item", "value")));
        return items;
      default:
        double target = type.equals("object") ? xml.plainNumber(attribute, Double.NaN) : Double.NaN;
        if (target == Math.floor(target)) {
          return new Pointer((long) target);
        }

        String text = text(attribute, "");

        boolean isWithin = text.isEmpty() && !xml.text().trim().isEmpty();
        return scalar(type, name, isWithin ? xml.text() : text);
    }
  }

  @Override
  @Nullable Shape shape() {
    Xml first = xml.firstChild();
    boolean hasNone = first == null || (first.next() == null && first.name().equals("properties"));
    return hasNone ? null : super.shape();
  }

  @Override
  boolean hasShape(String name) {
    return xml.child(name) != null;
  }

  @Override
  String shownText() {
    return xml.children("text").get(0).text();
  }

  @Override
  float[] points() {
    List<Xml> shapes = xml.children("polygon", "polyline");
    if (shapes.isEmpty()) {
      return new float[0];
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
