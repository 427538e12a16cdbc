package dev.scenelink.samples.jme3;

import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.control.AbstractControl;
import com.jme3.scene.control.LightControl;
import dev.scenelink.annotations.Saved;

/** Switches the light that its spatial carries. */
public final class LampControl extends AbstractControl {
  @Saved boolean lit;

  @Override
  protected void controlUpdate(float tpf) {
    spatial.getControl(LightControl.class).getLight().setEnabled(lit);
  }

  @Override
  protected void controlRender(RenderManager renderManager, ViewPort viewPort) {}
}
