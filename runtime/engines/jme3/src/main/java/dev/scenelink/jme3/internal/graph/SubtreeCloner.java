package dev.scenelink.jme3.internal.graph;

import com.jme3.cinematic.events.MotionEvent;
import com.jme3.light.Light;
import com.jme3.scene.Mesh;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.util.clone.Cloner;
import com.jme3.util.clone.IdentityCloneFunction;
import dev.scenelink.runtime.adapter.Member;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Clones a spatial as {@link Spatial#clone()} does, but follows no reference out of it. */
public final class SubtreeCloner extends Cloner {
  private final SceneGraph graph;
  private final Spatial original;
  private final List<Member> members = new ArrayList<>();
  private final Set<Object> inside = Collections.newSetFromMap(new IdentityHashMap<>());
  private boolean parentPassed;

  public SubtreeCloner(SceneGraph graph, Spatial original) {
    this.graph = graph;
    this.original = original;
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

  /** Tidies the copy for the scene with this root, and returns the copy of each original. */
  public IdentityHashMap<Object, Object> finish(Node root) {
    IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();
    for (Member member : members) {
      copies.put(member.object(), super.clone(member.object(), true));
      member.parts().forEach(part -> copies.put(part, super.clone(part, true)));
    }
    for (Member member : members) {
      Spatial spatial = (Spatial) member.object();
      for (Object attachment : Attachments.of(spatial)) {
        if (attachment instanceof MotionEvent) {
          settle((MotionEvent) attachment, copies.containsKey(attachment));
        }
      }
      for (Object part : member.parts()) {
        if (graph.torches.moverOf(part) == spatial) {
          Light light = super.clone((Light) part, true);
          graph.torches.add(light, super.clone(spatial, true), null);
          graph.torches.show(Collections.singletonList(light), root);
        }
      }
    }
    return copies;
  }

  /**
   * Adds a copied event to the spatial that it moves. An event that belongs to another scene goes
   * on moving the original only.
   */
  private void settle(MotionEvent event, boolean isOwn) {
    MotionEvent copy = super.clone(event, true);
    if (!isOwn) {
      Attachments.mount(copy, null);
    } else if (!inside.contains(event.getSpatial())) {
      Attachments.mount(copy, event.getSpatial());
    }
  }

  private void include(Spatial top) {
    top.depthFirstTraversal(
        spatial -> {
          inside.add(spatial);
          Collections.addAll(inside, Attachments.of(spatial));
          Member member = graph.links.find(spatial);
          if (member != null) {
            members.add(member);
            inside.addAll(member.parts());
          }
        });
  }
}
