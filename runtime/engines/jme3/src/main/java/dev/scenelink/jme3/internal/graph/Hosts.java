package dev.scenelink.jme3.internal.graph;

import com.jme3.cinematic.events.MotionEvent;
import com.jme3.light.Light;
import com.jme3.renderer.Camera;
import com.jme3.scene.Spatial;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Remembers which spatial each light, camera and so on of the loaded scenes belongs to, since they
 * do not know. An object that is on several spatials belongs to the one that it was first seen on,
 * except that a motion event belongs to the spatial that has it in its user data.
 */
final class Hosts {
  private final IdentityHashMap<Object, Spatial> hosts = new IdentityHashMap<>();

  /** The spatial that the object belongs to, or null if only a search would tell. */
  @Nullable Spatial of(Object object) {
    Spatial declared = Attachments.declaredHost(object);
    if (declared != null) {
      return declared;
    }
    Spatial host = hosts.get(object);
    return host != null && isClaimed(host, object) ? host : null;
  }

  /** The spatial that the object belongs to, if that is known to be another than this one. */
  @Nullable Spatial otherThan(Spatial spatial, Object object) {
    Spatial host = hosts.get(object) == spatial ? null : of(object);
    return host == spatial ? null : host;
  }

  /** Notes an object that was found on a spatial. Returns false if it need not be remembered. */
  boolean remember(Object object, Spatial host) {
    if (Attachments.declaredHost(object) != null
        || (object instanceof MotionEvent && !Attachments.keeps(host, object))) {
      return false;
    }
    hosts.put(object, host);
    return true;
  }

  void forget(Object object) {
    hosts.remove(object);
  }

  static boolean isClaimed(Spatial host, Object object) {
    if (object instanceof MotionEvent || object instanceof Camera) {
      return Attachments.keeps(host, object);
    }
    for (int i = 0; i < host.getNumControls(); i++) {
      if (host.getControl(i) == object) {
        return true;
      }
    }
    for (Light light : host.getLocalLightList()) {
      if (light == object) {
        return true;
      }
    }
    return false;
  }
}
