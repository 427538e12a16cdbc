package dev.scenelink.check.internal.rename;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.scenelink.check.internal.classes.Node;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.model.LevelException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One of Tiled's JSON files, or the JSON of a glTF file. */
final class JsonDocument extends Document {
  private static final Set<String> PATHS =
      Set.of("source", "image", "template", "target", "fileName", "uri");

  final Node root;

  private final Set<String> fileMembers;
  private final List<Node> objects = new ArrayList<>();
  private int layers;

  /** Tiled escapes its slashes, and other programs do not. */
  private final boolean escapesSlashes;

  private JsonDocument(String file, String text, Set<String> fileMembers) throws IOException {
    super(text, UTF_8);
    this.fileMembers = fileMembers;
    this.escapesSlashes = text.contains("\\/");
    this.root = Node.parse(file, text, Set.of("extras", "nodes", "meshes", "accessors"));
    boolean isMap = root.get("layers") != null && !FilePaths.extension(file).startsWith("gl");
    walk(root, isMap ? MAP : SHARED);
  }

  static JsonDocument of(String file, byte[] bytes, Set<String> fileMembers) throws IOException {
    try {
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      return new JsonDocument(file, text, fileMembers);
    } catch (CharacterCodingException e) {
      throw new LevelException(
          file, 0, "This file is not UTF-8. Save it again from the editor.", e);
    }
  }

  private void walk(Node node, String owner) {
    node.members()
        .forEach(
            (key, member) -> {
              switch (key) {
                case "properties", "members" ->
                    properties(member, node.get("propertytypes"), owner);
                case "tileproperties" -> tileProperties(member, node.get("tilepropertytypes"));
                case "layers" -> member.items().forEach(layer -> walk(layer, layer(layers++)));
                case "objects" -> member.items().forEach(object -> walkObject(object, owner));
                case "object" -> walkObject(member, SHARED);
                case "extras", "data" -> {}
                default -> {
                  if (PATHS.contains(key)) {
                    add(member, SHARED, "", true);
                  }
                  walk(member, SHARED);
                }
              }
            });
    node.items().forEach(item -> walk(item, SHARED));
  }

  private void walkObject(Node object, String outer) {
    String owner = outer.equals(SHARED) ? SHARED : object(objects.size());
    if (!outer.equals(SHARED)) {
      objects.add(object);
    }
    add(object.get("name"), owner, OWN_NAME, false);
    walk(object, owner);
  }

  /** The layout from before Tiled 1.2 has a table of values, and one of their types. */
  private void properties(Node all, @Nullable Node types, String owner) {
    all.members()
        .forEach((name, it) -> value(it, owner, name, types != null && types.is(name, "file")));
    for (Node property : all.items()) {
      typed(property, owner, String.valueOf(property.plain("name")));
    }
  }

  private void tileProperties(Node all, @Nullable Node types) {
    all.members().forEach((id, it) -> properties(it, types == null ? null : types.get(id), SHARED));
  }

  private void typed(Node property, String owner, String name) {
    Node value = property.get("value");
    if (value != null) {
      value(value, owner, name, property.is("type", "file"));
    }
  }

  private void value(Node value, String owner, String name, boolean isPath) {
    add(value, owner, name, isPath);
    value.members().forEach((key, member) -> value(member, owner, key, fileMembers.contains(key)));
    for (Node item : value.items()) {
      if (item.get("type") != null && item.get("value") != null) {
        typed(item, owner, name);
      } else {
        value(item, owner, name, false);
      }
    }
  }

  private void add(@Nullable Node node, String owner, String name, boolean isPath) {
    if (node != null && source.charAt(node.start) == '"') {
      String text = String.valueOf(node.plain());
      values.add(new Value(owner, name, text, isPath, node.start + 1, node.end() - 1));
    }
  }

  @Override
  int offsetOf(Value value, int from, int done, int wanted) {
    int at = from;
    for (int count = done; count < wanted; count++) {
      at += source.charAt(at) != '\\' ? 1 : source.charAt(at + 1) == 'u' ? 6 : 2;
    }
    return at;
  }

  @Override
  String escape(Value value, int start, int end, String text) {
    return escape(text);
  }

  private String escape(String text) {
    String escaped = new String(JsonStringEncoder.getInstance().quoteAsString(text));
    return escapesSlashes ? escaped.replace("/", "\\/") : escaped;
  }

  @Override
  void addName(int position, String name) {
    int at = objects.get(position).start + 1;
    splice(at, at, "\"name\":\"" + escape(name) + "\",");
  }
}
