package dev.scenelink.samples.jme3;

import com.jme3.export.JmeExporter;
import com.jme3.export.JmeImporter;
import com.jme3.math.FastMath;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.control.AbstractControl;
import java.io.IOException;

/** Sinks into the floor while it is open. It knows nothing of levers, or of SceneLink. */
public final class DoorControl extends AbstractControl {
  static final float HEIGHT = 2.6f;
  private static final float SPEED = 2;

  boolean open;

  /** For the engine, which then calls {@link #read}. */
  public DoorControl() {}

  DoorControl(boolean open) {
    this.open = open;
  }

  @Override
  protected void controlUpdate(float tpf) {
    float y = spatial.getLocalTranslation().y;
    float goal = open ? 0.1f - HEIGHT : 0;
    spatial.move(0, FastMath.clamp(goal - y, -SPEED * tpf, SPEED * tpf), 0);
  }

  @Override
  protected void controlRender(RenderManager renderManager, ViewPort viewPort) {}

  @Override
  public void write(JmeExporter exporter) throws IOException {
    super.write(exporter);
    exporter.getCapsule(this).write(open, "open", false);
  }

  @Override
  public void read(JmeImporter importer) throws IOException {
    super.read(importer);
    open = importer.getCapsule(this).readBoolean("open", false);
  }
}
