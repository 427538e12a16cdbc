package dev.scenelink.levels.internal.gltf;

import dev.scenelink.levels.internal.content.Content;
import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.internal.content.Item;
import dev.scenelink.levels.internal.content.Values;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Json;
import dev.scenelink.levels.internal.text.JsonReader;
import dev.scenelink.levels.internal.text.Source;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the nodes of one glTF file. It opens no buffer or image that the file names. */
public final class GltfLevel {
  private static final JsonReader READER =
      new JsonReader(
          "asset version scene scenes nodes name children matrix translation rotation scale",
          "extras");

  /** What Blender adds to the name of a copy. */
  private static final Pattern COPY_NUMBER = Pattern.compile("\\.\\d{3,9}$");

  private final Info level;
  private final List<Json> nodes;
  private final @Nullable Item[] items;

  private GltfLevel(Info level, List<Json> nodes) {
    this.level = level;
    this.nodes = nodes;
    this.items = new Item[nodes.size()];
  }

  /** The linker adds an object's references. */
  public static Content read(Source source, Info level, Consumer<Item> linker) {
    String file = level.file();
    Json gltf =
        Source.required(
            file,
            FilePaths.extension(file).equals("glb")
                ? source.read(file, in -> Glb.read(file, in, READER))
                : source.json(file, READER));
    Json asset = gltf.object("asset");
    if (asset == null || !asset.text("version", "").startsWith("2.")) {
      throw gltf.error(
          "Its \"asset\" does not say that it is glTF 2. Export it again as glTF 2.0.");
    }
    List<Json> scenes = gltf.objects("scenes");
    List<Item> objects = new GltfLevel(level, gltf.objects("nodes")).objects(scenes);
    int shown = (int) gltf.number("scene", 0);
    Json scene = shown >= 0 && shown < scenes.size() ? scenes.get(shown) : gltf;
    Item root = new Item(level, scene.line(), extrasOf(scene));
    linker.accept(root);
    objects.forEach(linker);
    return new Content(root, objects, false, Collections.emptyList());
  }

  /** The nodes that are in some scene, or all nodes if the file has no scenes. */
  private List<Item> objects(List<Json> scenes) {
    boolean[] hasParent = new boolean[nodes.size()];
    for (Json node : nodes) {
      for (int child : indices(node, "children")) {
        if (hasParent[child]) {
          throw node.damaged("node " + child + " gets a second parent");
        }
        hasParent[child] = true;
      }
    }
    for (Json scene : scenes) {
      for (int top : indices(scene, "nodes")) {
        if (hasParent[top]) {
          throw scene.damaged("node " + top + " is at the top of a scene, and has a parent");
        }
        addTree(top);
      }
    }
    for (int node = 0; scenes.isEmpty() && node < items.length; node++) {
      if (!hasParent[node]) {
        addTree(node);
      }
    }
    List<Item> objects = new ArrayList<>();
    for (Item item : items) {
      if (item != null) {
        objects.add(item);
      }
    }
    return objects;
  }

  /** It keeps a stack of its own, since a chain of bones may be very long. */
  private void addTree(int top) {
    if (items[top] != null) {
      return; // Scenes may share a node.
    }
    Deque<Placed> due = new ArrayDeque<>();
    due.push(new Placed(top, "", Transforms.of(nodes.get(top))));
    while (!due.isEmpty()) {
      Placed next = due.pop();
      Item item = item(next);
      items[next.node] = item;
      for (int child : indices(nodes.get(next.node), "children")) {
        double[] transform = Transforms.multiply(next.transform, Transforms.of(nodes.get(child)));
        due.push(new Placed(child, item.name, transform));
      }
    }
  }

  private Item item(Placed placed) {
    Json node = nodes.get(placed.node);
    Item item = new Item(level, node.line(), extrasOf(node));
    item.name = node.text("name", "");
    item.id = Content.key(item.name);
    item.node = placed.node;
    item.type =
        item.get("type") instanceof String
            ? item.getString("type").trim()
            : COPY_NUMBER.matcher(item.name).replaceFirst("");
    item.layer = placed.parent;
    item.x = (float) placed.transform[12];
    item.y = (float) placed.transform[13];
    item.z = (float) placed.transform[14];
    return item;
  }

  private int[] indices(Json owner, String key) {
    List<Number> numbers = owner.numbers(key);
    int[] indices = new int[numbers.size()];
    for (int i = 0; i < indices.length; i++) {
      double index = numbers.get(i).doubleValue();
      if (index < 0 || index >= nodes.size() || index != (int) index) {
        throw owner.damaged(
            "\"" + key + "\" names node " + numbers.get(i) + ", which does not exist");
      }
      indices[i] = (int) index;
    }
    return indices;
  }

  /** glTF allows extras of any kind, but only an object has names. */
  private static Map<String, Object> extrasOf(Json owner) {
    Object extras = owner.get("extras");
    return extras instanceof Json ? Values.membersOf((Json) extras) : Collections.emptyMap();
  }

  private static final class Placed {
    final int node;
    final String parent;
    final double[] transform;

    Placed(int node, String parent, double[] transform) {
      this.node = node;
      this.parent = parent;
      this.transform = transform;
    }
  }
}
