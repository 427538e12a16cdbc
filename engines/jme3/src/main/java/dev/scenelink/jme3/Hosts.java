package dev.scenelink.jme3;

import com.jme3.cinematic.events.MotionEvent;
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

  /** Notes an object that was found on a spatial. Returns false if it need not be remembered. */
  boolean remember(Object object, Spatial host) {
    if (Attachments.declaredHost(object) != null || !isClaimed(host, object)) {
      return false;
    }
    hosts.put(object, host);
    return true;
  }

  void forget(Object object) {
    hosts.remove(object);
  }

  private static boolean isClaimed(Spatial host, Object object) {
    return Attachments.contains(
        object instanceof MotionEvent ? Attachments.inUserData(host) : Attachments.of(host),
        object);
  }
}
