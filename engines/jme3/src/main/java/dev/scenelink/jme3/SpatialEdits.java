package dev.scenelink.jme3;

import com.jme3.scene.AssetLinkNode;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.jme3.internal.graph.SceneGraph;
import dev.scenelink.jme3.internal.graph.Subtree;
import dev.scenelink.jme3.internal.graph.SubtreeCloner;
import dev.scenelink.jme3.internal.graph.UserDataRecords;
import dev.scenelink.runtime.CrossSceneReferenceManager;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkedScenes;
import java.util.IdentityHashMap;

/** Copies, moves and destroys the spatials of loaded scenes, and tells the runtime. */
final class SpatialEdits {
  private final SceneLinkState scenes;
  private final CrossSceneReferenceManager manager;
  private final SceneGraph graph;
  private final LinkedScenes<Node> links;

  SpatialEdits(SceneLinkState scenes, SceneGraph graph, LinkedScenes<Node> links) {
    this.scenes = scenes;
    this.manager = scenes.manager();
    this.graph = graph;
    this.links = links;
  }

  <T extends Spatial> T copy(T original, Node newParent) {
    Node from =
        requireScene(requireNoRoot(original, "copy", "Read it again, and load it as an instance."));
    Node to = requireSceneBelow(newParent);
    SubtreeCloner cloner = new SubtreeCloner(graph, original);
    T copy = cloner.clone(original);
    IdentityHashMap<Object, Object> copies = cloner.finish();
    manager.batch(
        () -> {
          newParent.attachChild(copy);
          links.copied(from, to, copies);
        });
    return copy;
  }

  void move(Spatial spatial, Node newParent) {
    requireNoRoot(spatial, "move", "Attach it with attachChild; it stays a scene of its own.");
    manager.batch(
        () -> {
          Node from = requireScene(spatial);
          Node to = requireSceneBelow(newParent);
          requireOutside(spatial, newParent);
          newParent.attachChild(spatial);
          links.moved(from, to, graph.subtreeOf(spatial).objects);
        });
  }

  void destroy(Spatial spatial) {
    requireNoRoot(spatial, "destroy", "Call unload.");
    manager.batch(
        () -> {
          Node scene = scenes.sceneOf(spatial);
          Subtree subtree = graph.subtreeOf(spatial);
          subtree.scenesBelow.forEach(scenes::unload);
          if (scene != null) {
            links.destroyed(scene, subtree.objects);
          }
          spatial.removeFromParent();
        });
  }

  private Node requireScene(Spatial spatial) {
    Node scene = scenes.sceneOf(spatial);
    if (scene == null) {
      throw new LinkException(
          "The spatial \""
              + spatial.getName()
              + "\" is in no loaded scene. Attach it to one, and not below an AssetLinkNode.");
    }
    return scene;
  }

  private Node requireSceneBelow(Node node) {
    if (node instanceof AssetLinkNode) {
      throw new LinkException(
          "\""
              + node.getName()
              + "\" is an AssetLinkNode, which saves no children. Choose another parent.");
    }
    return requireScene(node);
  }

  /** The engine would make a cycle, and cut it off from the scene. */
  private static void requireOutside(Spatial moved, Node newParent) {
    if (moved == newParent || (moved instanceof Node && newParent.hasAncestor((Node) moved))) {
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
