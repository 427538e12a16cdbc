package dev.scenelink.jme3;

import com.jme3.cinematic.events.MotionEvent;
import com.jme3.scene.Spatial;
import dev.scenelink.annotations.CrossSceneProxy;
import org.jspecify.annotations.Nullable;

/**
 * Links a {@link MotionEvent} to the spatial that it moves, as {@code jme3.MotionEvent:spatial}.
 */
@CrossSceneProxy("jme3.MotionEvent")
final class MotionEventProxy extends SingleSlotProxy<MotionEvent, Spatial> {
  MotionEventProxy() {
    super("spatial");
  }

  /** An event runs only as a control of its spatial, so it stands still while that is away. */
  static void mount(MotionEvent event, @Nullable Spatial spatial) {
    if (event.getSpatial() != null) {
      event.getSpatial().removeControl(event);
      event.setSpatial(null);
    }
    if (spatial != null) {
      spatial.addControl(event);
    }
  }

  @Override
  public @Nullable Spatial passthrough(MotionEvent event, String route) {
    return event.getSpatial();
  }

  @Override
  public void set(MotionEvent event, String route, @Nullable Spatial spatial) {
    mount(event, spatial);
  }
}
