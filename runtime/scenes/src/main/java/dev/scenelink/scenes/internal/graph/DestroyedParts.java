package dev.scenelink.scenes.internal.graph;

import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.Transform;

/**
 * Remembers which components and entities have been destroyed, for as long as anything still refers
 * to them. A save can then tell a stale reference, which is null, from one to an object that was
 * never added, which is a mistake.
 *
 * <p>There is one set for the whole program, because a stale reference may outlive the scene of its
 * target.
 */
public final class DestroyedParts {
  private static final WeakParts PARTS = new WeakParts();

  private DestroyedParts() {}

  /** Objects and transforms know by themselves, so this is only for components and entities. */
  public static void add(Object part) {
    PARTS.add(part);
  }

  /** Call this when a part is put on an object, since a pool may have handed it out again. */
  public static void revive(Object part) {
    PARTS.remove(part);
  }

  public static boolean contains(Object part) {
    Object key = part instanceof Transform transform ? transform.gameObject() : part;
    return key instanceof GameObject object ? object.isDestroyed() : PARTS.contains(part);
  }
}
