package dev.scenelink.scenes.internal.graph;

import dev.scenelink.scenes.GameObject;
import dev.scenelink.scenes.Transform;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Remembers which components and entities have been destroyed, for as long as anything still refers
 * to them. A save can then tell a stale reference, which is null, from one to an object that was
 * never added, which is a mistake.
 *
 * <p>There is one set for the whole program, because a stale reference may outlive the scene of its
 * target.
 */
public final class DestroyedParts {
  private static final Set<Key> KEYS = ConcurrentHashMap.newKeySet();
  private static final ReferenceQueue<Object> COLLECTED = new ReferenceQueue<>();

  /**
   * Forgetting a few collected parts for each new one keeps up with them, and never stalls a frame.
   */
  private static final int FORGOTTEN_PER_ADD = 4;

  private DestroyedParts() {}

  public static void add(Object part) {
    if (part instanceof GameObject || part instanceof Transform) {
      return;
    }
    for (int i = 0; i < FORGOTTEN_PER_ADD; i++) {
      Reference<?> gone = COLLECTED.poll();
      if (gone == null) {
        break;
      }
      KEYS.remove((Key) gone);
    }
    KEYS.add(new Key(part, COLLECTED));
  }

  /** Call this when a part is put on an object, since a pool may have handed it out again. */
  public static void revive(Object part) {
    if (!KEYS.isEmpty()) {
      KEYS.remove(new Key(part, null));
    }
  }

  public static boolean contains(Object part) {
    Object key = part instanceof Transform transform ? transform.gameObject() : part;
    return key instanceof GameObject object
        ? object.isDestroyed()
        : KEYS.contains(new Key(part, null));
  }

  private static final class Key extends WeakReference<Object> {
    private final int hash;

    Key(Object part, @Nullable ReferenceQueue<Object> queue) {
      super(part, queue);
      this.hash = System.identityHashCode(part);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      Object part = get();
      return other == this || (part != null && other instanceof Key key && key.refersTo(part));
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }
}
