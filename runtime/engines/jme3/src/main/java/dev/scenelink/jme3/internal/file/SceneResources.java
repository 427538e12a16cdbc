package dev.scenelink.jme3.internal.file;

import com.jme3.anim.SkinningControl;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.jme3.internal.graph.SceneGraph;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds the scene that uses a material, a mesh or a joint. These cannot be the targets of links.
 */
final class SceneResources {
  private final IdentityHashMap<Object, Node> users = new IdentityHashMap<>();

  /** What {@code own} shares with other scenes counts as its own. */
  SceneResources(SceneGraph graph, Node own) {
    collect(graph, own);
    graph.openScenes().forEach(scene -> collect(graph, scene));
  }

  @Nullable Node sceneOf(Object resource) {
    return users.get(resource);
  }

  private void collect(SceneGraph graph, Node scene) {
    for (Spatial spatial : graph.subtreeOf(scene).spatials) {
      if (spatial instanceof Geometry) {
        users.putIfAbsent(((Geometry) spatial).getMaterial(), scene);
        users.putIfAbsent(((Geometry) spatial).getMesh(), scene);
      }
      SkinningControl skinning = spatial.getControl(SkinningControl.class);
      if (skinning != null) {
        users.putIfAbsent(skinning.getArmature(), scene);
        skinning.getArmature().getJointList().forEach(joint -> users.putIfAbsent(joint, scene));
      }
    }
  }
}
