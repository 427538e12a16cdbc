package dev.scenelink.scenes.internal.graph;

import dev.scenelink.scenes.GameObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;

/** Walks trees of objects without recursion, so that any depth is safe. */
public final class Trees {
  private Trees() {}

  /** The roots and all below them, each parent just before its children. */
  public static List<GameObject> walk(Collection<GameObject> roots) {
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
      List<GameObject> children = object.children();
      if (!children.isEmpty()) {
        levels.push(children.iterator());
      }
    }
    return all;
  }
}
