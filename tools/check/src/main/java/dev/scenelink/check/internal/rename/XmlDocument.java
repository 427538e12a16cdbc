package dev.scenelink.check.internal.rename;

import dev.scenelink.levels.internal.text.Xml;
import dev.scenelink.levels.internal.text.XmlReader;
import dev.scenelink.levels.model.LevelException;
import java.nio.charset.CharsetEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** A TMX map, or a template, a tileset or the object types in XML. */
final class XmlDocument extends Document {
  private static final Set<String> LAYERS = Set.of("objectgroup", "group", "layer", "imagelayer");

  /** The elements that name a file, with the attribute that does. */
  private static final Map<String, String> PATHS =
      Map.of("tileset", "source", "image", "source", "object", "template", "export", "target");

  private final CharsetEncoder encoder;
  private final boolean hasData;
  private final List<Xml> objects = new ArrayList<>();
  private int layers;

  private XmlDocument(Xml root) {
    super(root.source(), root.charset());
    this.hasData = source.contains("<![CDATA[");
    this.encoder = root.charset().newEncoder();
    walk(root, root.name().equals("map") ? MAP : SHARED, "");
  }

  static XmlDocument of(String file, byte[] bytes) {
    return new XmlDocument(XmlReader.read(file, bytes));
  }

  private void walk(Xml element, String outer, String property) {
    String kind = element.name();
    String owner = kind.equals("tileset") ? SHARED : outer;
    if (!owner.equals(SHARED) && LAYERS.contains(kind)) {
      owner = layer(layers++);
    } else if (!owner.equals(SHARED) && kind.equals("object")) {
      owner = object(objects.size());
      objects.add(element);
    }
    String name = kind.equals("property") ? element.attribute("name", "") : property;
    if (kind.equals("property") || kind.equals("item")) {
      boolean isPath = element.attribute("type", "").equals("file");
      String key = element.attribute("default") != null ? "default" : "value";
      if (!element.attribute(key, "").isEmpty()) {
        add(element, key, owner, name, isPath);
      } else if (!element.text().isBlank()) {
        int[] span = element.spanOfText();
        values.add(new Value(owner, name, element.text(), isPath, span[0], span[1]));
      }
    } else if (kind.equals("object")) {
      add(element, "name", owner, OWN_NAME, false);
    }
    add(element, PATHS.getOrDefault(kind, ""), SHARED, "", true);
    for (Xml child = element.firstChild(); child != null; child = child.next()) {
      walk(child, owner, name);
    }
  }

  private void add(Xml element, String key, String owner, String name, boolean isPath) {
    int[] span = element.spanOf(key);
    if (span != null) {
      values.add(new Value(owner, name, element.attribute(key, ""), isPath, span[0], span[1]));
    }
  }

  @Override
  int offsetOf(Value value, int from, int done, int wanted) {
    int at = from;
    boolean isData = isData(value, at);
    for (int count = done; count < wanted; ) {
      if (source.startsWith(isData ? "]]>" : "<![CDATA[", at)) {
        at += isData ? "]]>".length() : "<![CDATA[".length();
        isData = !isData;
      } else if (!isData && source.startsWith("<!--", at)) {
        at = source.indexOf("-->", at) + "-->".length();
      } else if (!isData && source.charAt(at) == '&') {
        at = source.indexOf(';', at) + 1;
        count += Character.charCount(value.text().codePointAt(count));
      } else {
        at += source.startsWith("\r\n", at) ? 2 : 1;
        count++;
      }
    }
    // A name that starts a CDATA section must not take the section's opening with it.
    return !isData && at < value.end() && source.startsWith("<![CDATA[", at) && wanted == 0
        ? at + "<![CDATA[".length()
        : at;
  }

  private boolean isData(Value value, int at) {
    String before = hasData ? source.substring(value.start(), at) : "";
    return before.lastIndexOf("<![CDATA[") > before.lastIndexOf("]]>");
  }

  @Override
  String escape(Value value, int start, int end, String text) {
    String escaped = escape(text, source.charAt(value.start() - 1));
    boolean startsInData = isData(value, start);
    boolean endsInData = isData(value, end);
    return startsInData && endsInData && escaped.equals(text)
        ? text
        : (startsInData ? "]]>" : "") + escaped + (endsInData ? "<![CDATA[" : "");
  }

  private String escape(String text, char quote) {
    return text.codePoints()
        .mapToObj(
            c ->
                switch (c) {
                  case '&' -> "&amp;";
                  case '<' -> "&lt;";
                  case '>' -> "&gt;";
                  case '"' -> quote == '"' ? "&quot;" : "\"";
                  case '\'' -> quote == '\'' ? "&apos;" : "'";
                  default ->
                      encoder.canEncode(Character.toString(c))
                          ? Character.toString(c)
                          : "&#" + c + ";";
                })
        .collect(Collectors.joining());
  }

  /** Tiled writes the name after these. */
  @Override
  void addName(int position, String name) {
    Xml object = objects.get(position);
    int[] span = object.spanOf(object.attribute("template") != null ? "template" : "id");
    if (span == null) {
      throw new LevelException(
          object.file(), object.line(), "This object has no id. Save the map again in Tiled.");
    }
    splice(span[1] + 1, span[1] + 1, " name=\"" + escape(name, '"') + '"');
  }
}
