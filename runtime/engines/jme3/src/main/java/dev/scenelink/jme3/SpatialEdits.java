package dev.scenelink.jme3;

import com.jme3.scene.AssetLinkNode;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.jme3.internal.graph.SceneGraph;
import dev.scenelink.jme3.internal.graph.SubtreeCloner;
import dev.scenelink.jme3.internal.graph.UserDataRecords;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.adapter.LinkedScenes;
import dev.scenelink.runtime.adapter.Member;
import java.util.IdentityHashMap;

/** Copies, moves, disables and destroys the spatials of loaded scenes, and tells the runtime. */
final class SpatialEdits {
  private final SceneGraph graph;
  private final LinkedScenes links;

  SpatialEdits(SceneGraph graph) {
    this.graph = graph;
    this.links = graph.links;
  }

  <T extends Spatial> T copy(T original, Node newParent) {
    require(requireNoRoot(original, "copy", "Read it again, and load it as an instance."));
    Node root = SceneGraph.rootOf(requireParent(newParent).scene());
    SubtreeCloner cloner = new SubtreeCloner(graph, original);
    T copy = cloner.clone(original);
    IdentityHashMap<Object, Object> copies = cloner.finish(root);
    batch(
        () -> {
          newParent.attachChild(copy);
          graph.catchUp(copy);
          links.copied(copies);
        });
    return copy;
  }

  void move(Spatial spatial, Node newParent) {
    requireNoRoot(spatial, "move", "Attach it with attachChild; it stays a scene of its own.");
    batch(
        () -> {
          Member member = require(spatial);
          requireParent(newParent);
          requireOutside(spatial, newParent);
          newParent.attachChild(spatial);
          if (!member.isEnabled()) {
            graph.parking.park(spatial);
          }
          graph.catchUp(spatial);
        });
  }

  void destroy(Spatial spatial) {
    requireNoRoot(spatial, "destroy", "Call unload.");
    batch(() -> graph.destroy(spatial, links.find(spatial)));
  }

  void setEnabled(Spatial spatial, boolean enabled) {
    requireNoRoot(spatial, "disable or enable", "Unload it, and load it again.");
    batch(() -> links.play().setEnabled(require(spatial), enabled));
  }

  void setPartEnabled(Object part, boolean enabled) {
    batch(
        () -> {
          Member member = links.find(part);
          if (member == null) {
            throw new LinkException(
                "The "
                    + part.getClass().getName()
                    + " is in no loaded scene. Add it to a spatial of one.");
          }
          member.setEnabled(enabled);
          graph.place(member);
        });
  }

  private void batch(Runnable changes) {
    links.manager().batch(changes);
  }

  Member require(Spatial spatial) {
    Member member = links.find(spatial);
    if (member == null || !member.scene().isLoaded()) {
      throw new LinkException(
          "The spatial \""
              + spatial.getName()
              + "\" is in no loaded scene. Attach it to one, and not below an AssetLinkNode.");
    }
    return member;
  }

  private Member requireParent(Node node) {
    if (node instanceof AssetLinkNode) {
      throw new LinkException(
          "\""
              + node.getName()
              + "\" is an AssetLinkNode, which saves no children. Choose another parent.");
    }
    return require(node);
  }

  /** The engine would make a cycle, and cut it off from the scene. */
  private void requireOutside(Spatial moved, Node newParent) {
    if (moved == newParent || graph.parking.isBelow(newParent, moved)) {
      throw new LinkException(
          "Cannot move \"" + moved.getName() + "\" below itself. Choose another parent.");
    }
  }

  private static Spatial requireNoRoot(Spatial spatial, String verb, String fix) {
    if (UserDataRecords.sceneId(spatial) != null) {
      throw new LinkException(
          "Cannot "
              + verb
              + " the root of scene \""
              + UserDataRecords.sceneId(spatial)
              + "\". "
              + fix);
    }
    return spatial;
  }
}
