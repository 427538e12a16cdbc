package dev.scenelink.jme3.internal.graph;

import static java.util.Objects.requireNonNull;

import com.jme3.math.Transform;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.runtime.ForwardingNote;
import dev.scenelink.runtime.LinkException;
import dev.scenelink.runtime.LinkId;
import dev.scenelink.runtime.LinkRecord;
import java.util.AbstractMap.SimpleEntry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** What is known of a scene from just before it is loaded until just after it is unloaded. */
public final class OpenScene {
  public final Node root;

  /** The records, or null once the runtime has taken them over and only the user data has them. */
  public @Nullable List<LinkRecord> records = Collections.emptyList();

  /** Whether it is being unloaded, so that new records are left for {@link Closing} to write. */
  public boolean isLeaving;

  /**
   * Brings the objects with some IDs here from the file of another scene, and returns their
   * records. It is null if the scene keeps no progress.
   */
  public @Nullable BiFunction<String, Set<LinkId>, List<LinkRecord>> fetcher;

  /** The IDs by which the progress knows the objects that the file gives none. */
  public Map<Object, LinkId> lastingIds = Collections.emptyMap();

  List<ForwardingNote> notes = Collections.emptyList();

  /** The spatials whose user data has records. Any other that has some is a plain clone. */
  Set<Spatial> recorded = identitySet();

  /** The objects that cannot say which spatial they are on, and have been told to the graph. */
  Set<Object> remembered = identitySet();

  /** Those that have not been told yet. */
  final Deque<Map.Entry<Object, Spatial>> unremembered = new ArrayDeque<>();

  public List<LinkRecord> records() {
    return records != null ? records : read(root, Subtree.ofNew(root)).records();
  }

  /** A scene with no records yet. */
  public OpenScene(Node root) {
    this.root = root;
  }

  /**
   * Reads the records in a scene's user data. It does not change the graph.
   *
   * @throws LinkException if one is damaged
   */
  public static OpenScene read(Node root, Subtree subtree) {
    OpenScene scene = new OpenScene(root);
    List<LinkRecord> records = new ArrayList<>();
    scene.records = records;
    Spatial at = root;
    try {
      scene.notes = UserDataRecords.readNotes(root);
      for (Spatial host : subtree.spatials) {
        at = host;
        for (LinkRecord record : UserDataRecords.read(host)) {
          if (subtree.hostOf(record.object()) != null) {
            records.add(record);
            scene.recorded.add(host);
          }
        }
      }
    } catch (LinkException e) {
      throw new LinkException(
          String.format(
              "Scene \"%s\" was not loaded, because of %s. %s",
              UserDataRecords.sceneId(root),
              SceneGraph.pathBelow(root, at, Spatial::getParent),
              e.getMessage()),
          e);
    }
    scene.expect(subtree);
    return scene;
  }

  /**
   * Takes some spatials out of another file's tree, without the children that are not wanted too.
   * Each keeps its parent if that is wanted, and otherwise goes to the root, at the same place.
   */
  public void adopt(List<Spatial> all, Set<Spatial> wanted) {
    Map<Spatial, Transform> tops = new LinkedHashMap<>();
    for (Spatial spatial : all) {
      if (wanted.contains(spatial) && !wanted.contains(spatial.getParent())) {
        tops.put(spatial, spatial.getWorldTransform().clone());
      }
    }
    for (Spatial spatial : all) {
      if (!wanted.contains(spatial) && wanted.contains(spatial.getParent())) {
        spatial.removeFromParent();
      }
    }
    tops.forEach(
        (spatial, place) -> {
          root.attachChild(spatial);
          spatial.setLocalTranslation(root.worldToLocal(place.getTranslation(), null));
          spatial.setLocalRotation(root.getWorldRotation().inverse().mult(place.getRotation()));
          spatial.setLocalScale(place.getScale().divide(root.getWorldScale()));
          expect(Subtree.ofNew(spatial));
        });
  }

  /** Lets go of objects that have been destroyed or moved away. */
  public void release(List<Object> objects) {
    for (Object object : objects) {
      if (object instanceof Spatial) {
        recorded.remove(object);
      }
      if (!lastingIds.isEmpty()) {
        lastingIds.remove(object);
      }
    }
  }

  /** Notes where the objects are that cannot say so themselves. */
  public void expect(Subtree subtree) {
    subtree.objects.forEach(object -> expect(object, requireNonNull(subtree.hostOf(object))));
  }

  public void expect(Object object, Spatial host) {
    if (Attachments.declaredHost(object) == null) {
      unremembered.add(new SimpleEntry<>(object, host));
    }
  }

  static <T> Set<T> identitySet() {
    return Collections.newSetFromMap(new IdentityHashMap<>(2));
  }
}
