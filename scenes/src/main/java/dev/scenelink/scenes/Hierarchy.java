package dev.scenelink.scenes;

import dev.scenelink.scenes.internal.graph.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Attaches, moves and destroys trees of objects. */
final class Hierarchy {
  private Hierarchy() {}

  static List<Object> partsOf(List<GameObject> objects) {
    List<Object> parts = new ArrayList<>(3 * objects.size());
    objects.forEach(object -> object.addPartsTo(parts));
    return parts;
  }

  /** Makes a detached object the last child of a parent in its scene, or the scene's last root. */
  static GameObject attach(GameObject object, @Nullable GameObject parent) {
    object.parent = parent;
    siblingsOf(object).add(object);
    return object;
  }

  static void destroy(GameObject root) {
    List<GameObject> objects = Trees.walk(List.of(root));
    siblingsOf(root).remove(root);
    objects.forEach(object -> object.destroyed = true);
    root.scene.destroyed(partsOf(objects));
  }

  static void move(GameObject root, Scene to, @Nullable GameObject parent) {
    Scene from = root.liveScene();
    for (GameObject above = parent; above != null; above = above.parent) {
      if (above == root) {
        throw new IllegalArgumentException(
            root + " cannot be moved below itself. Choose a parent outside it.");
      }
    }
    if (from == to) {
      siblingsOf(root).remove(root);
      attach(root, parent);
      return;
    }
    SceneHost host =
        from.host == null && to.host == null ? null : SceneHost.of(from, to, "move " + root.path());
    List<GameObject> objects = Trees.walk(List.of(root));
    siblingsOf(root).remove(root);
    for (GameObject object : objects) {
      to.adopt(object);
    }
    attach(root, parent);
    if (host == null) {
      to.takeRecordsFrom(from);
    } else {
      host.links().moved(from, to, partsOf(objects));
    }
  }

  private static Set<GameObject> siblingsOf(GameObject object) {
    return object.parent == null ? object.scene.roots : object.parent.children;
  }
}
