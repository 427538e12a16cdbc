package dev.scenelink.scenes.internal.graph;

import dev.scenelink.scenes.GameObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;

/** Walks trees of objects without recursion, so that any depth is safe. */
public final class Trees {
  private Trees() {}

  /** The roots and all below them, each parent just before its children. */
  public static List<GameObject> walk(Collection<GameObject> roots) {
    List<GameObject> all = new ArrayList<>();
    iterator(roots).forEachRemaining(all::add);
    return all;
  }

  /** The same objects, one at a time. The trees must not change meanwhile. */
  public static Iterator<GameObject> iterator(Collection<GameObject> roots) {
    return new Iterator<>() {
      private final Deque<Iterator<GameObject>> above = new ArrayDeque<>();
      private Iterator<GameObject> level = roots.iterator();

      @Override
      public boolean hasNext() {
        while (!level.hasNext() && !above.isEmpty()) {
          level = above.pop();
        }
        return level.hasNext();
      }

      @Override
      public GameObject next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        GameObject object = level.next();
        List<GameObject> children = object.children();
        if (!children.isEmpty()) {
          above.push(level);
          level = children.iterator();
        }
        return object;
      }
    };
  }
}
