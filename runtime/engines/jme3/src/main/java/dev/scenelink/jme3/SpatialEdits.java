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
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;

/** Copies, moves, disables and destroys the spatials of loaded scenes, and tells the runtime. */
final class SpatialEdits {
  private final SceneLinkState scenes;
  private final CrossSceneReferenceManager manager;
  private final SceneGraph graph;
  private final LinkedScenes<Node> links;
  private final Set<Object> disabledParts = Collections.newSetFromMap(new WeakHashMap<>());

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
          boolean disabled = graph.parking.has(spatial);
          newParent.attachChild(spatial);
          if (disabled) {
            graph.parking.park(spatial);
          }
          List<Object> objects = graph.subtreeOf(spatial).objects;
          links.moved(from, to, objects);
          if (from != to) {
            graph.known(from).release(objects);
          }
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
          graph.parking.restoreAll(subtree.spatials);
          graph.parking.restore(spatial);
          spatial.removeFromParent();
          if (scene != null) {
            graph.release(scene, subtree.objects);
          }
        });
  }

  void setEnabled(Spatial spatial, boolean enabled) {
    requireNoRoot(spatial, "disable or enable", "Unload it, and load it again.");
    manager.batch(
        () -> {
          Node scene = requireScene(spatial);
          if (enabled) {
            graph.parking.restore(spatial);
          } else if (spatial.getParent() != null) {
            graph.parking.park(spatial);
          }
          tell(scene, graph.subtreeOf(spatial).objects);
        });
  }

  void setEnabled(Object part, Consumer<Boolean> engineFlag, boolean enabled) {
    manager.batch(
        () -> {
          if (graph.hostOf(part) == null) {
            graph.surveyAll();
          }
          Node scene = graph.sceneOf(part);
          if (scene == null || !links.isLoaded(scene)) {
            throw new LinkException(
                "The "
                    + part.getClass().getName()
                    + " is in no loaded scene. Add it to a spatial of one.");
          }
          engineFlag.accept(enabled);
          if (enabled) {
            disabledParts.remove(part);
          } else {
            disabledParts.add(part);
          }
          tell(scene, Collections.singletonList(part));
        });
  }

  /** Enables the disabled spatials that the game has attached again by the engine's own calls. */
  void enableAttached() {
    for (Spatial spatial : graph.parking.escaped()) {
      graph.parking.restore(spatial);
      Node scene = scenes.sceneOf(spatial);
      if (scene != null) {
        tell(scene, graph.subtreeOf(spatial).objects);
      }
    }
  }

  /** An object stays disabled for as long as it is, or any spatial above it. */
  private void tell(Node scene, List<Object> objects) {
    List<Object> on = new ArrayList<>();
    List<Object> off = new ArrayList<>();
    for (Object object : objects) {
      Spatial host = graph.hostOf(object);
      boolean attached = host == null || host == scene || host.hasAncestor(scene);
      (attached && !disabledParts.contains(object) ? on : off).add(object);
    }
    links.disabled(scene, off);
    links.enabled(scene, on);
  }

  Node requireScene(Spatial spatial) {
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
  private void requireOutside(Spatial moved, Node newParent) {
    if (moved == newParent || graph.isBelow(newParent, moved)) {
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
