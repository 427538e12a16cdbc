package dev.scenelink.jme3.internal.graph;

import static java.util.Objects.requireNonNull;

import com.jme3.scene.Spatial;
import dev.scenelink.runtime.LinkRecord;
import dev.scenelink.runtime.adapter.FrameBudget;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import dev.scenelink.runtime.adapter.Origin;
import java.lang.ref.WeakReference;
import java.util.AbstractMap.SimpleImmutableEntry;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lets go of an unloaded scene, a slice at a time. Its disabled spatials are attached again. Unless
 * it is a level it may be loaded again, so if play has changed it, its user data gets its last
 * records and the origins of its objects are remembered.
 */
final class Departure {
  private static final int SLICE = 64;

  private final SceneGraph graph;
  private final LiveScene scene;
  private final OpenScene known;
  private final List<Member> members;
  private final NodeModels.@Nullable Past past;
  private final boolean hasNewRecords;
  private int done;

  Departure(SceneGraph graph, LiveScene scene, OpenScene known) {
    this.graph = graph;
    this.scene = scene;
    this.known = known;
    this.members = scene.members();
    boolean mayReturn = !known.isLevel && (known.isShown || known.needsComparing);
    this.past = mayReturn ? new NodeModels.Past(scene.memory()) : null;
    this.hasNewRecords = mayReturn && (known.hasChanged || scene.hasNewRecords());
    if (hasNewRecords) {
      UserDataRecords.clear(SceneGraph.rootOf(scene)); // It has the records of others' lights too.
    }
  }

  /** Returns whether it is done. */
  boolean advance(FrameBudget budget) {
    for (; done < members.size() * (past != null && known.hasChanged ? 2 : 1); done++) {
      if (done % SLICE == 0 && budget.isSpent()) {
        return false;
      } else if (done < members.size()) {
        release(members.get(done));
      } else {
        remember(members.get(done - members.size()), requireNonNull(past));
      }
    }
    if (past != null) {
      UserDataRecords.writeNotes(SceneGraph.rootOf(scene), scene.notes());
      graph.models.pasts.put(SceneGraph.rootOf(scene), past);
    }
    return true;
  }

  private void release(Member member) {
    Spatial spatial = (Spatial) member.object();
    graph.parking.restoreBelow(spatial);
    if (!member.isEnabled() || Seen.of(member).isOff) {
      graph.parking.restore(spatial);
      graph.torches.show(member.parts(), SceneGraph.rootOf(scene));
    }
    Origin origin = member.origin();
    known.hasChanged |= !(origin instanceof FileOrigin && ((FileOrigin) origin).describes(spatial));
    if (hasNewRecords) {
      if (spatial != scene.front()) {
        UserDataRecords.clear(spatial);
      }
      record(spatial);
      member.parts().forEach(this::record);
    }
  }

  private void record(Object object) {
    LinkRecord record = scene.recordOf(object);
    if (record != null) {
      UserDataRecords.add(graph, scene, record);
    }
  }

  private void remember(Member member, NodeModels.Past past) {
    if (past.objects == null) {
      past.objects = new ArrayList<>();
    }
    Origin origin = member.origin();
    if (origin != null) {
      past.objects.add(new SimpleImmutableEntry<>(new WeakReference<>(member.object()), origin));
    }
    for (Object part : member.parts()) {
      remember(requireNonNull(scene.memberOf(part)), past);
    }
  }
}
