package dev.scenelink.jme3.internal.graph;

import com.jme3.cinematic.events.MotionEvent;
import com.jme3.light.Light;
import com.jme3.light.LightList;
import com.jme3.renderer.Camera;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import com.jme3.scene.control.Control;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** The objects on a spatial, its host, that can hold links or be targets. */
public final class Attachments {
  /** The motion events that have been found in user data, and so belong to their keepers. */
  private static final Set<MotionEvent> KEPT =
      Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

  private Attachments() {}

  /** Controls, lights, and then what is in the user data and is no control here. */
  public static Object[] of(Spatial host) {
    Collection<Object> kept = inUserData(host);
    int controls = host.getNumControls();
    LightList lights = host.getLocalLightList();
    int count = controls + lights.size();
    Object[] found = count + kept.size() == 0 ? Seen.NO_PARTS : new Object[count + kept.size()];
    for (int i = 0; i < count; i++) {
      found[i] = i < controls ? host.getControl(i) : lights.get(i - controls);
    }
    for (Object object : kept) {
      if (!contains(found, object)) {
        found[count++] = object;
      }
    }
    return count == found.length ? found : Arrays.copyOf(found, count);
  }

  /**
   * Whether {@link #of} gives what it gave. It makes no array for a spatial that has only controls.
   */
  static boolean areAsSeen(Seen seen) {
    Spatial host = seen.spatial;
    Object[] attachments = seen.attachments;
    boolean hasOnlyControls = host.getLocalLightList().size() == 0 && !seen.hasOwnUserData();
    Object[] now = hasOnlyControls ? null : of(host);
    if (attachments.length != (now == null ? host.getNumControls() : now.length)) {
      return false;
    }
    for (int i = 0; i < attachments.length; i++) {
      if (attachments[i] != (now == null ? host.getControl(i) : now[i])) {
        return false;
      }
    }
    return true;
  }

  /** Whether a spatial has an object. A motion event that some user data keeps is that one's. */
  public static boolean has(Spatial host, Object object) {
    return contains(isKept(object) ? inUserData(host).toArray() : of(host), object);
  }

  /** Whether the object is a motion event that belongs to a spatial which has it as user data. */
  public static boolean isKept(Object object) {
    return object instanceof MotionEvent && KEPT.contains(object);
  }

  private static boolean contains(Object[] objects, Object object) {
    for (Object each : objects) {
      if (each == object) {
        return true;
      }
    }
    return false;
  }

  /** The cameras and motion events in the user data, by the order of their keys. */
  private static Collection<Object> inUserData(Spatial host) {
    Map<String, Object> found = null;
    for (String key : host.getUserDataKeys()) {
      Object value = host.getUserData(key);
      if ((value instanceof Camera || value instanceof MotionEvent)
          && !UserDataRecords.isRecordKey(key)) {
        found = found != null ? found : new TreeMap<>();
        found.put(key, value);
        if (value instanceof MotionEvent) {
          KEPT.add((MotionEvent) value);
        }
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
