package dev.scenelink.jme3.internal.graph;

import com.jme3.cinematic.events.MotionEvent;
import com.jme3.light.Light;
import com.jme3.renderer.Camera;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import com.jme3.scene.control.Control;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The objects on a spatial, its host, that can hold links or be targets. */
public final class Attachments {
  private Attachments() {}

  /** Controls, lights, and then what is in the user data. One object may be in two of these. */
  static List<Object> of(Spatial host) {
    List<Object> found = new ArrayList<>();
    for (int i = 0; i < host.getNumControls(); i++) {
      found.add(host.getControl(i));
    }
    host.getLocalLightList().forEach(found::add);
    found.addAll(inUserData(host));
    return found;
  }

  /** Whether a camera or motion event is in the host's user data. */
  static boolean keeps(Spatial host, Object object) {
    return inUserData(host).stream().anyMatch(kept -> kept == object);
  }

  /** The cameras and motion events in the user data, by the order of their keys. */
  private static List<Object> inUserData(Spatial host) {
    List<Object> found = new ArrayList<>();
    for (String key : new TreeSet<>(host.getUserDataKeys())) {
      Object value = host.getUserData(key);
      if ((value instanceof Camera || value instanceof MotionEvent)
          && !UserDataRecords.isRecordKey(key)) {
        found.add(value);
      }
    }
    return found;
  }

  /** Whether objects of this kind can be in a scene, as opposed to meshes and other values. */
  public static boolean isSceneObject(@Nullable Object object) {
    return object instanceof Spatial
        || object instanceof Control
        || object instanceof Light
        || object instanceof Camera;
  }

  /** The spatial itself, or the one that a control says it is on. Null if it does not say. */
  public static @Nullable Spatial declaredHost(Object object) {
    if (object instanceof AbstractControl) {
      return ((AbstractControl) object).getSpatial();
    }
    return object instanceof Spatial ? (Spatial) object : null;
  }

  /** An event runs only as a control of its spatial, so it stands still while that is away. */
  public static void mount(MotionEvent event, @Nullable Spatial spatial) {
    if (event.getSpatial() != null) {
      event.getSpatial().removeControl(event);
      event.setSpatial(null);
    }
    if (spatial != null) {
      spatial.addControl(event);
    }
  }
}
