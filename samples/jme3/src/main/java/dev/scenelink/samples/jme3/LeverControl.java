package dev.scenelink.samples.jme3;

import com.jme3.export.JmeExporter;
import com.jme3.export.JmeImporter;
import com.jme3.light.PointLight;
import com.jme3.math.Quaternion;
import com.jme3.renderer.RenderManager;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.control.AbstractControl;
import dev.scenelink.annotations.CrossSceneReference;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Opens a door and lights a lamp, both in another room. They are null while that room is away. */
public final class LeverControl extends AbstractControl {
  @CrossSceneReference @Nullable DoorControl door;
  @CrossSceneReference @Nullable PointLight lamp;
  boolean pulled;

  /** For the engine, which then calls {@link #read}. */
  public LeverControl() {}

  LeverControl(boolean pulled) {
    this.pulled = pulled;
  }

  @Override
  protected void controlUpdate(float tpf) {
    if (door != null) {
      door.open = pulled;
    }
    if (lamp != null) {
      lamp.setEnabled(pulled);
    }
    Quaternion rest = new Quaternion().fromAngles(0, 0, pulled ? -0.6f : 0.6f);
    Quaternion tilt = spatial.getLocalRotation();
    tilt.nlerp(rest, Math.min(1, 10 * tpf));
    spatial.setLocalRotation(tilt);
  }

  @Override
  protected void controlRender(RenderManager renderManager, ViewPort viewPort) {}

  @Override
  public void write(JmeExporter exporter) throws IOException {
    super.write(exporter);
    exporter.getCapsule(this).write(pulled, "pulled", false);
  }

  @Override
  public void read(JmeImporter importer) throws IOException {
    super.read(importer);
    pulled = importer.getCapsule(this).readBoolean("pulled", false);
  }
}
