package dev.scenelink.scenes;

import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.scenes.internal.graph.Trees;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Attaches, moves, disables and destroys trees of objects. */
final class Hierarchy {
  private Hierarchy() {}

  /** Makes a new tree the last child of a parent in its scene, or the scene's last root. */
  static GameObject add(GameObject root, @Nullable GameObject parent) {
    LiveScene live = root.scene.live;
    if (live != null) {
      (root.children.isEmpty() ? List.of(root) : Trees.walk(List.of(root)))
          .forEach(each -> each.join(live));
    }
    attach(root, parent);
    if (parent != null && parent.off) {
      hideBelowDisabled(root);
    }
    return root;
  }

  static void destroy(GameObject root) {
    Scene scene = root.scene;
    List<GameObject> objects = Trees.walk(List.of(root));
    scene.change(
        () -> {
          siblingsOf(root).remove(root);
          objects.forEach(Hierarchy::markDestroyed);
          objects.forEach(object -> scene.report(object, Member::remove));
        });
  }

  /**
   * Destroys one object that the runtime has let go of. Its children stay, since play may have
   * moved them away before it died.
   */
  static void drop(GameObject object) {
    siblingsOf(object).remove(object);
    markDestroyed(object);
    for (GameObject child : object.children()) {
      attach(child, object.parent);
      hideBelowDisabled(child);
    }
    object.children.clear();
  }

  /** Moves one object, and does not tell the runtime. Take parents before their children. */
  static void take(GameObject object, Scene to) {
    GameObject parent = object.parent;
    siblingsOf(object).remove(object);
    to.adopt(object);
    object.children.clear();
    attach(object, parent != null && parent.scene == to && !parent.destroyed ? parent : null);
  }

  static void move(GameObject root, Scene to, @Nullable GameObject parent) {
    Scene from = root.liveScene();
    for (GameObject above = parent; above != null; above = above.parent) {
      if (above == root) {
        throw new IllegalArgumentException(
            root + " cannot be moved below itself. Choose a parent outside it.");
      }
    }
    boolean inPlay = from != to && (from.isLoaded() || to.isLoaded());
    LiveScene destination = inPlay ? to.live : null;
    if (inPlay) {
      SceneHost unused = SceneHost.of(from, to, "move", root);
    }
    List<GameObject> objects = from == to ? List.of() : Trees.walk(List.of(root));
    from.change(
        () -> {
          siblingsOf(root).remove(root);
          objects.forEach(to::adopt);
          attach(root, parent);
          if (destination != null) {
            objects.forEach(object -> from.report(object, member -> member.moveTo(destination)));
          } else if (from != to) {
            to.takeRecordsFrom(from);
          }
          hideBelowDisabled(root);
        });
  }

  /** Has the links into a tree wait exactly where an object above their target is disabled. */
  static void hideBelowDisabled(GameObject root) {
    Deque<GameObject> due = new ArrayDeque<>(List.of(root));
    while (!due.isEmpty()) {
      GameObject object = due.remove();
      object.scene.report(
          object,
          member -> {
            boolean hidden = object.parent != null && object.parent.off;
            if (object.off != (hidden || !member.isEnabled())) {
              object.off = !object.off;
              due.addAll(object.children);
            }
            member.setHidden(hidden);
          });
    }
  }

  private static void markDestroyed(GameObject object) {
    object.destroyed = true;
    object.carried().forEach(object.scene::disown);
  }

  private static void attach(GameObject object, @Nullable GameObject parent) {
    object.parent = parent;
    if (parent != null && parent.children.isEmpty()) {
      parent.children = new LinkedHashSet<>();
    }
    siblingsOf(object).add(object);
  }

  private static Set<GameObject> siblingsOf(GameObject object) {
    return object.parent == null ? object.scene.roots : object.parent.children;
  }
}
