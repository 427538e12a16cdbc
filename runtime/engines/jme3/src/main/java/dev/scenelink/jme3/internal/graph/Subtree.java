package dev.scenelink.jme3.internal.graph;

import com.jme3.cinematic.events.MotionEvent;
import com.jme3.scene.AssetLinkNode;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything from one spatial down that is saved with its scene, as it is at one moment. */
public final class Subtree {
  /** Each spatial, followed by its attachments, depth first. */
  public final List<Object> objects = new ArrayList<>();

  public final List<Spatial> spatials = new ArrayList<>();

  /** The roots of other scenes, where the walk stopped. */
  public final List<Node> scenesBelow = new ArrayList<>();

  private final IdentityHashMap<Object, Spatial> hosts = new IdentityHashMap<>(4);
  private final @Nullable SceneGraph graph;

  Subtree(@Nullable SceneGraph graph, Spatial top) {
    this.graph = graph;
    walk(top);
  }

  /**
   * For spatials that have just been read, and share nothing with the game. Any thread may call.
   */
  public static Subtree ofNew(Spatial top) {
    return new Subtree(null, top);
  }

  /** The spatial that an object is or belongs to, or null if it is not among these. */
  public @Nullable Spatial hostOf(Object object) {
    return hosts.get(object);
  }

  private void walk(Spatial spatial) {
    spatials.add(spatial);
    add(spatial, spatial);
    for (Object attachment : Attachments.of(spatial)) {
      if (graph == null || !graph.belongsElsewhere(attachment, spatial)) {
        add(attachment, spatial);
      }
    }
    if (spatial instanceof Node) {
      for (Spatial child : ((Node) spatial).getChildren()) {
        if (UserDataRecords.sceneId(child) != null) {
          scenesBelow.add((Node) child);
        } else if (!(spatial instanceof AssetLinkNode)) { // It saves none of its children.
          walk(child);
        }
      }
      if (graph != null) {
        graph.parking.childrenOf(spatial).forEach(this::walk);
      }
    }
  }

  private void add(Object object, Spatial host) {
    if (hosts.putIfAbsent(object, host) == null) {
      objects.add(object);
    } else if (object instanceof MotionEvent && Attachments.keeps(host, object)) {
      hosts.put(object, host);
    }
  }
}
