package dev.scenelink.jme3;

import com.jme3.renderer.Camera;
import com.jme3.scene.control.CameraControl;
import dev.scenelink.annotations.CrossSceneProxy;
import org.jspecify.annotations.Nullable;

/** Links a {@link CameraControl} to its camera, as {@code jme3.CameraControl:camera}. */
@CrossSceneProxy("jme3.CameraControl")
final class CameraControlProxy extends SingleSlotProxy<CameraControl, Camera> {
  CameraControlProxy() {
    super("camera");
  }

  @Override
  public @Nullable Camera passthrough(CameraControl control, String route) {
    return control.getCamera();
  }

  @Override
  public void set(CameraControl control, String route, @Nullable Camera camera) {
    control.setCamera(camera);
  }
}
