package dev.scenelink.jme3;

import com.jme3.light.Light;
import com.jme3.scene.control.LightControl;
import dev.scenelink.annotations.CrossSceneProxy;
import org.jspecify.annotations.Nullable;

/** Links a {@link LightControl} to its light, as {@code jme3.LightControl:light}. */
@CrossSceneProxy("jme3.LightControl")
final class LightControlProxy extends SingleSlotProxy<LightControl, Light> {
  LightControlProxy() {
    super("light");
  }

  @Override
  public @Nullable Light passthrough(LightControl control, String route) {
    return control.getLight();
  }

  @Override
  public void set(LightControl control, String route, @Nullable Light light) {
    control.setLight(light);
  }
}
