package dev.scenelink.jme3.internal.graph;

import com.jme3.cinematic.events.MotionEvent;
import com.jme3.scene.Mesh;
import com.jme3.scene.Spatial;
import com.jme3.util.clone.Cloner;
import com.jme3.util.clone.IdentityCloneFunction;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Clones a spatial as {@link Spatial#clone()} does, but follows no reference out of it. */
public final class SubtreeCloner extends Cloner {
  private final SceneGraph graph;
  private final Spatial original;
  private final Subtree subtree;
  private final Set<Object> inside = Collections.newSetFromMap(new IdentityHashMap<>());
  private boolean parentPassed;

  public SubtreeCloner(SceneGraph graph, Spatial original) {
    this.graph = graph;
    this.original = original;
    this.subtree = graph.subtreeOf(original);
    include(original);
    setCloneFunction(Mesh.class, new IdentityCloneFunction<>());
  }

  @Override
  public <T> @Nullable T clone(@Nullable T object, boolean useFunctions) {
    if (object == original.getParent() && !parentPassed) {
      // A spatial asks for its parent first. Whoever asks later means the node itself.
      parentPassed = true;
      return null;
    }
    if (object == null || !Attachments.isSceneObject(object)) {
      return super.clone(object, useFunctions);
    }
    if (object instanceof Spatial
        && !inside.contains(object)
        && !graph.isPlaced((Spatial) object)) {
      include((Spatial) object);
    }
    return inside.contains(object) ? super.clone(object, useFunctions) : object;
  }

  /** Tidies the copy once it is made, and returns the copy of each object of the original. */
  public IdentityHashMap<Object, Object> finish() {
    IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();
    for (Object object : subtree.objects) {
      copies.put(object, super.clone(object, true));
    }
    for (Spatial spatial : subtree.spatials) {
      UserDataRecords.clear(super.clone(spatial, true));
      for (Object attachment : Attachments.of(spatial)) {
        if (attachment instanceof MotionEvent) {
          settle((MotionEvent) attachment);
        }
      }
    }
    return copies;
  }

  /**
   * Adds a copied event to the spatial that it moves. An event that belongs to another scene goes
   * on moving the original only.
   */
  private void settle(MotionEvent event) {
    MotionEvent copy = super.clone(event, true);
    if (subtree.hostOf(event) == null) {
      Attachments.mount(copy, null);
    } else if (!inside.contains(event.getSpatial())) {
      Attachments.mount(copy, event.getSpatial());
    }
  }

  private void include(Spatial top) {
    top.depthFirstTraversal(
        spatial -> {
          inside.add(spatial);
          inside.addAll(Attachments.of(spatial));
        });
  }
}
