package dev.scenelink.jme3.internal.graph;

import static java.util.Objects.requireNonNull;

import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.runtime.LinkId;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;

/**
 * Gives each object of a file an ID that follows from its path there. Objects of one name under one
 * parent are told apart by their order. Stored progress holds these IDs, so the rule may not
 * change.
 */
public final class LastingIds {
  private LastingIds() {}

  public static Map<Object, LinkId> of(Node scene, Subtree subtree) {
    String sceneId = requireNonNull(UserDataRecords.sceneId(scene));
    IdentityHashMap<Object, LinkId> ids = new IdentityHashMap<>(subtree.objects.size());
    Map<String, Integer> seen = new HashMap<>();
    for (Object object : subtree.objects) {
      String key;
      if (object == scene) {
        key = "/";
      } else if (object instanceof Spatial) {
        key = ids.get(((Spatial) object).getParent()) + "/" + ((Spatial) object).getName();
      } else {
        key = ids.get(subtree.hostOf(object)) + ":" + object.getClass().getSimpleName();
      }
      ids.put(object, LinkId.derive(sceneId, seen.merge(key, 1, Integer::sum) + " " + key));
    }
    return ids;
  }
}
