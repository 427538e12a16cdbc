package dev.scenelink.samples.jme3;

import com.jme3.math.FastMath;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.control.AbstractControl;
import dev.scenelink.annotations.Saved;

/** Sinks into the floor while it is open. It knows nothing of levers. */
public final class DoorControl extends AbstractControl {
  static final float HEIGHT = 2.6f;
  private static final float SPEED = 2;

  @Saved boolean open;
  private boolean hasBeenShown;

  @Override
  protected void controlUpdate(float tpf) {
    float way = (open ? 0.1f - HEIGHT : 0) - spatial.getLocalTranslation().y;
    spatial.move(0, hasBeenShown ? FastMath.clamp(way, -SPEED * tpf, SPEED * tpf) : way, 0);
    hasBeenShown = true;
  }

  @Override
  protected void controlRender(RenderManager renderManager, ViewPort viewPort) {}
}
