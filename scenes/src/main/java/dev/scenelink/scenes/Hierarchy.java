package dev.scenelink.scenes;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Walks and rearranges trees of objects. Nothing here recurses, so any depth is safe. */
final class Hierarchy {
  /** The most levels that a saved scene may have, which is the canonicalizer's limit. */
  static final int MAX_DEPTH = 1024;

  private Hierarchy() {}

  /** The roots and all below them, each parent just before its children. */
  static List<GameObject> walk(Collection<GameObject> roots) {
    List<GameObject> all = new ArrayList<>();
    Deque<Iterator<GameObject>> levels = new ArrayDeque<>();
    levels.push(roots.iterator());
    while (!levels.isEmpty()) {
      if (!levels.getFirst().hasNext()) {
        levels.pop();
        continue;
      }
      GameObject object = levels.getFirst().next();
      all.add(object);
      if (!object.children.isEmpty()) {
        levels.push(object.children.iterator());
      }
    }
    return all;
  }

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
    List<GameObject> objects = walk(List.of(root));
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
    Scenes host =
        from.host == null && to.host == null
            ? null
            : Scenes.hostOf(from, to, "move " + root.path());
    List<GameObject> objects = walk(List.of(root));
    siblingsOf(root).remove(root);
    for (GameObject object : objects) {
      to.adopt(object);
    }
    attach(root, parent);
    if (host == null) {
      to.takeRecordsFrom(from);
    } else {
      host.links.moved(from, to, partsOf(objects));
    }
  }

  private static Set<GameObject> siblingsOf(GameObject object) {
    return object.parent == null ? object.scene.roots : object.parent.children;
  }
}
