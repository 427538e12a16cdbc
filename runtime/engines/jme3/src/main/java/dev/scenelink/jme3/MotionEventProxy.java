package dev.scenelink.jme3;

import com.jme3.cinematic.events.MotionEvent;
import com.jme3.scene.Spatial;
import dev.scenelink.annotations.CrossSceneProxy;
import dev.scenelink.jme3.internal.graph.Attachments;
import org.jspecify.annotations.Nullable;

/**
 * Links a {@link MotionEvent} to the spatial that it moves, as {@code jme3.MotionEvent:spatial}.
 */
@CrossSceneProxy("jme3.MotionEvent")
final class MotionEventProxy extends SingleSlotProxy<MotionEvent, Spatial> {
  MotionEventProxy() {
    super("spatial");
  }

  @Override
  public @Nullable Spatial passthrough(MotionEvent event, String route) {
    // Any other event is a control of its spatial, and must stay there when links are cleared.
    return Attachments.isKept(event) ? event.getSpatial() : null;
  }

  @Override
  public void set(MotionEvent event, String route, @Nullable Spatial spatial) {
    Attachments.mount(event, spatial);
  }
}
