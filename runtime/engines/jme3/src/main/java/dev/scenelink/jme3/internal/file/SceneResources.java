package dev.scenelink.jme3.internal.file;

import com.jme3.anim.SkinningControl;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import dev.scenelink.runtime.adapter.LinkedScenes;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds the scene that uses a material, a mesh or a joint. These cannot be the targets of links.
 */
final class SceneResources {
  private final IdentityHashMap<Object, LiveScene> users = new IdentityHashMap<>();

  /** What {@code own} shares with other scenes counts as its own. */
  SceneResources(LinkedScenes links, LiveScene own) {
    collect(own);
    links.loaded().forEach(this::collect);
  }

  @Nullable LiveScene sceneOf(Object resource) {
    return users.get(resource);
  }

  private void collect(LiveScene scene) {
    for (Member member : scene.members()) {
      Spatial spatial = (Spatial) member.object();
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
