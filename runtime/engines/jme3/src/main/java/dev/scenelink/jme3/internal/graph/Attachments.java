package dev.scenelink.jme3.internal.graph;

import com.jme3.cinematic.events.MotionEvent;
import com.jme3.light.Light;
import com.jme3.renderer.Camera;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import com.jme3.scene.control.Control;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The objects on a spatial, its host, that can hold links or be targets. */
public final class Attachments {
  private Attachments() {}

  /** Controls, lights, and then what is in the user data. One object may be in two of these. */
  public static List<Object> of(Spatial host) {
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
  private static Collection<Object> inUserData(Spatial host) {
    Map<String, Object> found = null;
    for (String key : host.getUserDataKeys()) {
      Object value = UserDataRecords.isRecordKey(key) ? null : host.getUserData(key);
      if (value instanceof Camera || value instanceof MotionEvent) {
        found = found != null ? found : new TreeMap<>();
        found.put(key, value);
      }
    }
    return found != null ? found.values() : Collections.emptyList();
  }

  /** Whether objects of this kind can be in a scene, as opposed to meshes and other values. */
  public static boolean isSceneObject(@Nullable Object object) {
    return object instanceof Spatial
        || object instanceof Control
        || object instanceof Light
        || object instanceof Camera;
  }

  /** Whether an object of this kind may be on the spatials of two scenes at once. */
  static boolean canBeShared(Object object) {
    return object instanceof Light || object instanceof Camera || object instanceof MotionEvent;
  }

  /** Takes a control, light, camera or motion event off its host. */
  static void remove(Spatial host, Object object) {
    if (object instanceof Control) {
      host.removeControl((Control) object);
    } else if (object instanceof Light) {
      host.removeLight((Light) object);
    }
    for (String key : new ArrayList<>(host.getUserDataKeys())) {
      if (host.getUserData(key) == object && !UserDataRecords.isRecordKey(key)) {
        host.setUserData(key, null);
      }
    }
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
