package dev.scenelink.levels.internal.gltf;

import static java.util.Objects.requireNonNull;

import dev.scenelink.levels.internal.content.Content;
import dev.scenelink.levels.internal.content.Info;
import dev.scenelink.levels.internal.content.Item;
import dev.scenelink.levels.internal.content.Values;
import dev.scenelink.levels.internal.text.FilePaths;
import dev.scenelink.levels.internal.text.Json;
import dev.scenelink.levels.internal.text.JsonReader;
import dev.scenelink.levels.internal.text.Source;
import dev.scenelink.levels.model.LevelException;
import dev.scenelink.levels.model.LevelObject;
import dev.scenelink.runtime.LinkId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the objects of one glTF file. It opens no buffer or image that the file names. */
public final class GltfLevel {
  private static final JsonReader READER =
      new JsonReader(
          "asset version generator scene scenes nodes name children matrix translation rotation"
              + " scale skin skins joints mesh meshes primitives attributes POSITION accessors min max"
              + " normalized componentType camera cameras extensions KHR_lights_punctual light"
              + " lights",
          "extras");

  /** What Blender adds to the name of a copy. */
  private static final Pattern COPY_NUMBER = Pattern.compile("\\.\\d{3,9}$");

  private final Info level;
  private final Json gltf;
  private final Scene scene;

  private GltfLevel(Source source, Info level) {
    String file = level.file();
    this.level = level;
    this.gltf =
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
    this.scene = new Scene(gltf);
  }

  /** Reads a level's objects, and gives it its place. */
  public static Content read(Source source, Info level, Linker linker) {
    return new GltfLevel(source, level).content(linker);
  }

  /**
   * Gives a level its place. One that cannot be read has none, and is refused when it is loaded.
   */
  public static void place(Source source, Info level) {
    try {
      new GltfLevel(source, level).place();
    } catch (LevelException unreadable) {
      // One damaged model must not hide the places of all the others.
    }
  }

  /** Whether Blender exported this file with no custom property, as it does by default. */
  public static boolean lacksProperties(Source source, Info level) {
    GltfLevel file = new GltfLevel(source, level);
    return requireNonNull(file.gltf.object("asset")).text("generator", "").contains("Blender")
        && file.scene.json.get("extras") == null
        && file.scene.nodes.stream().allMatch(node -> node.json.get("extras") == null)
        && file.gltf.objects("meshes").stream()
            .allMatch(mesh -> extrasOf(mesh).keySet().stream().allMatch("targetNames"::equals));
  }

  /** The rectangle is on the ground, so glTF's z is its y. */
  private Bounds place() {
    Bounds box = Bounds.of(gltf, scene);
    if (!box.isEmpty() && level.world().isEmpty()) {
      level.place("", box.min[0], box.min[2], box.max[0] - box.min[0], box.max[2] - box.min[2], 0);
    }
    return box;
  }

  private Content content(Linker linker) {
    Item root = new Item(level, scene.json.line(), extrasOf(scene.json));
    Naming naming = new Naming(scene, retiredIn(root));
    Map<Integer, LinkId> countedIds = Naming.countedIds(scene, level.id());
    Item[] items = new Item[scene.nodes.size()];
    List<Item> objects = new ArrayList<>();
    for (Node node : scene.nodes) {
      if (node.isObject()) {
        Item item = item(node);
        naming.name(node, item);
        item.countedId = countedIds.get(node.index);
        items[node.index] = item;
        objects.add(item);
      }
    }
    Bounds box = place();
    if (!box.isEmpty()) {
      root.width = (float) (box.max[0] - box.min[0]);
      root.height = (float) (box.max[2] - box.min[2]);
    }
    root.passedOver = passedOver(naming);
    Content content = new Content(root, objects, false, Collections.emptyList());
    linker.addTo(root, name -> name);
    StrayLinks strays = new StrayLinks(gltf, linker);
    for (Node node : scene.shown) {
      if (node.isBone) {
        items[node.index] = node.parent == null ? root : items[node.parent.index];
        strays.addOfBone(node, items[node.index]);
      } else {
        linker.addTo(items[node.index], name -> meantBy(node, name, naming, content));
        strays.addOfData(node, items[node.index]);
      }
    }
    return content;
  }

  private static String meantBy(Node holder, String name, Naming naming, Content content) {
    List<LevelObject> anywhere = content.find(name);
    String nearest = naming.nearest(holder, name, path -> !content.find(path).isEmpty());
    return anywhere.size() == 1 && anywhere.equals(content.find(nearest)) ? name : nearest;
  }

  private Item item(Node node) {
    Item item = new Item(level, node.json.line(), extrasOf(node.json));
    item.node = node.index;
    item.name = node.name;
    item.type =
        item.get("type") instanceof String
            ? item.getString("type").trim()
            : COPY_NUMBER.matcher(item.name).replaceFirst("");
    item.layer = node.parent == null ? "" : node.parent.name;
    double[] transform = requireNonNull(node.transform);
    item.x = (float) transform[12];
    item.y = (float) transform[13];
    item.z = (float) transform[14];
    return item;
  }

  private static Set<String> retiredIn(Item root) {
    Set<String> names = new HashSet<>();
    Object lines = root.raw().get(Naming.RETIRED);
    for (String name : lines instanceof String ? ((String) lines).split("\n", -1) : new String[0]) {
      names.add(Content.key(name));
    }
    return names;
  }

  private Map<String, String> passedOver(Naming naming) {
    Map<String, String> reasons = new HashMap<>();
    for (Node node : scene.nodes) {
      String name = Content.key(node.name);
      if (node.isObject() && naming.hasLostName(node)) {
        reasons.put(
            name,
            "was deleted, and the object that has its name now is another. If that one is meant,"
                + " pick it in Blender, or give its lasting ID \""
                + Naming.keyOf(node)
                + "\".");
      } else if (node.isShown && node.isBone) {
        reasons.putIfAbsent(name, "is a bone. Parent an empty to it, and link to that.");
      } else if (!node.isShown) {
        reasons.putIfAbsent(
            name,
            "is not in the scene that was active when the file was exported. Move it there, or"
                + " export its scene to a file of its own.");
      }
    }
    return reasons;
  }

  /** glTF allows extras of any kind, but only an object has names. */
  static Map<String, Object> extrasOf(Json owner) {
    Object extras = owner.get("extras");
    return extras instanceof Json ? Values.membersOf((Json) extras) : Collections.emptyMap();
  }

  /**
   * The type of the name from which the add-on made this id, as Door is of North/Door.001~3fa9c2d1.
   */
  public static String firstTypeOf(String id) {
    String name = Naming.MADE_UP.matcher(id.substring(id.lastIndexOf('/') + 1)).replaceFirst("");
    return COPY_NUMBER.matcher(name).replaceFirst("");
  }
}
