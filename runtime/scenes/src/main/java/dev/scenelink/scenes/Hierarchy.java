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
    root.scene.destroy(
        partsOf(objects),
        () -> {
          siblingsOf(root).remove(root);
          objects.forEach(object -> object.destroyed = true);
        });
  }

  /** Gives an object's children to its parent. */
  static void liftChildren(GameObject object) {
    object.children.forEach(child -> attach(child, object.parent));
    object.children.clear();
  }

  /** Moves one object out of a scene that is dropped afterwards. Take parents before children. */
  static void take(GameObject object, Scene to) {
    GameObject parent = object.parent;
    to.adopt(object);
    object.children.clear();
    attach(object, parent != null && parent.scene == to ? parent : null);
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
        from.host == null && to.host == null ? null : SceneHost.of(from, to, "move", root);
    List<GameObject> objects = Trees.walk(List.of(root));
    Runnable change =
        () -> {
          siblingsOf(root).remove(root);
          objects.forEach(to::adopt);
          attach(root, parent);
        };
    if (host == null) {
      change.run();
      to.takeRecordsFrom(from);
    } else {
      List<Object> parts = partsOf(objects);
      host.takeOut(
          from,
          parts,
          () -> {
            change.run();
            host.links().moved(from, to, parts);
          });
    }
  }

  private static Set<GameObject> siblingsOf(GameObject object) {
    return object.parent == null ? object.scene.roots : object.parent.children;
  }
}
