package dev.scenelink.jme3;

import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.control.AbstractControl;

/** A control that does nothing in a frame. */
abstract class IdleControl extends AbstractControl {
  @Override
  protected void controlUpdate(float tpf) {}

  @Override
  protected void controlRender(RenderManager renderManager, ViewPort viewPort) {}
}
