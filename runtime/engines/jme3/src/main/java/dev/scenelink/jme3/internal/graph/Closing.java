package dev.scenelink.jme3.internal.graph;

import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.runtime.FrameBudget;
import dev.scenelink.runtime.LinkRecord;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Lets go of an unloaded scene, a slice at a time. Its disabled spatials are attached again, and
 * its user data gets its last records and loses those that came along with plain clones, so that it
 * can be loaded again.
 */
public final class Closing {
  private static final int SLICE = 256;

  private final SceneGraph graph;
  private final OpenScene scene;
  private final Iterator<Object> remembered;
  private final Deque<Iterator<Spatial>> walk = new ArrayDeque<>();

  /** Null if the user data has the last records already. */
  private final @Nullable Iterator<LinkRecord> records;

  private final Map<Spatial, List<LinkRecord>> byHost = new HashMap<>();

  Closing(SceneGraph graph, OpenScene scene, boolean wasLoaded) {
    this.graph = graph;
    this.scene = scene;
    this.remembered = scene.remembered.iterator();
    this.records = wasLoaded && scene.records != null ? scene.records.iterator() : null;
    if (wasLoaded) {
      walk.push(Arrays.<Spatial>asList(scene.root).iterator());
    }
  }

  /** Returns whether it is done. */
  public boolean advance(FrameBudget budget) {
    for (int done = 0; remembered.hasNext() || !walk.isEmpty(); done++) {
      if (done % SLICE == 0 && budget.isSpent()) {
        return false;
      } else if (records != null && records.hasNext()) {
        LinkRecord record = records.next();
        Spatial host = graph.hostOf(record.object());
        if (host != null) {
          byHost.computeIfAbsent(host, key -> new ArrayList<>(1)).add(record);
        }
      } else if (remembered.hasNext()) {
        graph.forget(scene.root, remembered.next());
      } else if (walk.element().hasNext()) {
        visit(walk.element().next());
      } else {
        walk.pop();
      }
    }
    return true;
  }

  private void visit(Spatial spatial) {
    if (records != null || !scene.recorded.contains(spatial)) {
      if (spatial != scene.root && UserDataRecords.sceneId(spatial) != null) {
        return;
      }
      // It may have come from another scene, which would remember its lights for longer.
      Attachments.of(spatial).forEach(object -> graph.forget(scene.root, object));
      UserDataRecords.clear(spatial);
      UserDataRecords.write(spatial, byHost.getOrDefault(spatial, Collections.emptyList()));
    }
    if (spatial instanceof Node) {
      List<Spatial> parked = graph.parking.childrenOf(spatial);
      for (int i = parked.size() - 1; i >= 0; i--) {
        graph.parking.restore(parked.get(i));
      }
      if (((Node) spatial).getQuantity() > 0) {
        walk.push(((Node) spatial).getChildren().iterator()); // It iterates over a snapshot.
      }
    }
  }
}
