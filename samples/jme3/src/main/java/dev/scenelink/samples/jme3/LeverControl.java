package dev.scenelink.samples.jme3;

import com.jme3.math.Quaternion;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.control.AbstractControl;
import dev.scenelink.annotations.CrossSceneReference;
import dev.scenelink.annotations.Saved;
import dev.scenelink.runtime.Link;

/** Opens a door and lights a lamp in another room, whether or not that room is loaded. */
public final class LeverControl extends AbstractControl {
  @CrossSceneReference final Link<DoorControl> door = new Link<>();
  @CrossSceneReference final Link<LampControl> lamp = new Link<>();
  @Saved boolean pulled;

  void pull() {
    pulled = !pulled;
    door.visit(it -> it.open = pulled);
    lamp.visit(it -> it.lit = pulled);
  }

  @Override
  protected void controlUpdate(float tpf) {
    Quaternion rest = new Quaternion().fromAngles(0, 0, pulled ? -0.6f : 0.6f);
    Quaternion tilt = spatial.getLocalRotation();
    tilt.nlerp(rest, Math.min(1, 10 * tpf));
    spatial.setLocalRotation(tilt);
  }

  @Override
  protected void controlRender(RenderManager renderManager, ViewPort viewPort) {}
}
