package dev.scenelink.levels.internal.gltf;

import static java.util.Objects.requireNonNull;

import dev.scenelink.levels.internal.text.Json;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The scene that a glTF file shows, which is the one that was active in Blender. */
final class Scene {
  /** All of the file's nodes, in its order. */
  final List<Node> nodes = new ArrayList<>();

  /** The nodes of this scene, each before its children. */
  final List<Node> shown = new ArrayList<>();

  /** The scene's own JSON. A file with no scenes shows all its nodes, and stands for the scene. */
  final Json json;

  Scene(Json gltf) {
    gltf.objects("nodes").forEach(node -> nodes.add(new Node(nodes.size(), node)));
    for (Node node : nodes) {
      for (Node child : listed(node.json, "children")) {
        if (child.parent != null) {
          throw node.json.damaged("node " + child.index + " gets a second parent");
        }
        child.parent = node;
      }
    }
    gltf.objects("skins").forEach(skin -> listed(skin, "joints").forEach(it -> it.isBone = true));
    List<Json> scenes = gltf.objects("scenes");
    if (scenes.isEmpty()) {
      json = gltf;
      nodes.stream().filter(node -> node.parent == null).forEach(top -> addTree(top, true));
    } else {
      Json chosen = named(gltf, "scene", scenes);
      json = chosen != null ? chosen : scenes.get(0);
      add(json, true);
      scenes.forEach(other -> add(other, false));
    }
  }

  private void add(Json scene, boolean isShown) {
    for (Node top : listed(scene, "nodes")) {
      if (top.parent != null) {
        throw scene.damaged("node " + top.index + " is at the top of a scene, and has a parent");
      } else if (top.transform == null) { // Scenes may share a node.
        addTree(top, isShown);
      }
    }
  }

  /** It keeps a stack of its own, since a chain of bones may be very long. */
  private void addTree(Node top, boolean isShown) {
    Deque<Node> due = new ArrayDeque<>();
    due.push(top);
    while (!due.isEmpty()) {
      Node node = due.pop();
      double[] own = Transforms.of(node.json);
      node.transform =
          node.parent == null
              ? own
              : Transforms.multiply(requireNonNull(node.parent.transform), own);
      node.isShown = isShown;
      if (isShown) {
        shown.add(node);
      }
      listed(node.json, "children").forEach(due::push);
    }
  }

  private List<Node> listed(Json owner, String key) {
    List<Node> listed = new ArrayList<>();
    for (Number index : owner.numbers(key)) {
      listed.add(at(owner, key, "node ", index.doubleValue(), nodes));
    }
    return listed;
  }

  /** The entry whose index a member gives, or null if there is no such member. */
  static <T> @Nullable T named(Json owner, String key, List<T> entries) {
    return owner.get(key) == null ? null : at(owner, key, "entry ", owner.number(key, 0), entries);
  }

  private static <T> T at(Json owner, String key, String kind, double index, List<T> entries) {
    if (index < 0 || index >= entries.size() || index != (int) index) {
      String number = index == (int) index ? Integer.toString((int) index) : Double.toString(index);
      throw owner.damaged("\"" + key + "\" names " + kind + number + ", which does not exist");
    }
    return entries.get((int) index);
  }
}
