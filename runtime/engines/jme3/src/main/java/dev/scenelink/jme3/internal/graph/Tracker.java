package dev.scenelink.jme3.internal.graph;

import static java.util.Objects.requireNonNull;

import com.jme3.scene.AssetLinkNode;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Finds out what the game has done to spatials, which the engine does not announce, and tells the
 * runtime. Where a method takes a list, it adds the parts that may be gone, for {@link
 * #settleMissing}.
 */
final class Tracker {
  private final SceneGraph graph;

  /** What was found gone and taken for destroyed, although it had an ID or links. */
  private final Set<Object> vanished = Collections.newSetFromMap(new WeakHashMap<>());

  Tracker(SceneGraph graph) {
    this.graph = graph;
  }

  /** Catches up with one spatial, with those above it, and with its parts. */
  void follow(Spatial spatial) {
    List<Member> missing = new ArrayList<>(0);
    boolean found = findPlace(spatial, missing);
    Member member = graph.links.memberOf(spatial);
    if (member != null && graph.isWhole(member.scene())) {
      if (found) {
        graph.parts.compare(member, missing);
      } else {
        missing.add(member);
      }
    }
    missing.forEach(this::settleMissing);
  }

  boolean isInPlace(Member member) {
    Seen seen = Seen.of(member);
    if (seen.above == null) {
      return seen.spatial == member.scene().front();
    }
    return seen.isOff == (seen.above.isOff || !member.isEnabled())
        && seen.spatial.getParent() == (member.isEnabled() ? seen.above.spatial : null);
  }

  /** Makes a spatial a member of the scene that it is in. Returns false if it is in none. */
  boolean findPlace(Spatial spatial, List<Member> missing) {
    Member member = graph.links.memberOf(spatial);
    if (member != null && member.scene().front() == spatial) {
      return graph.isWhole(member.scene());
    }
    Node parent = graph.parking.parentOf(spatial);
    if (parent == null
        || parent instanceof AssetLinkNode
        || (member == null && Spatials.isRoot(spatial))
        || !findPlace(parent, missing)) {
      return false;
    }
    settle(spatial, requireNonNull(graph.links.memberOf(parent)), missing);
    return graph.links.memberOf(spatial) != null;
  }

  /** Makes a spatial a member below another, with all that is below it if that is news. */
  void settle(Spatial spatial, Member parent, List<Member> missing) {
    LiveScene scene = parent.scene();
    Member member = graph.links.memberOf(spatial);
    if (member != null && member.scene() != scene && !member.scene().isLoaded()) {
      member.release(); // The game has taken it from a scene that is on its way in or out.
      member = null;
    }
    boolean arrives = member == null || member.scene() != scene;
    if (member == null) {
      UserDataRecords.clear(spatial); // A plain clone has the records of its original.
      member = scene.add(spatial, null);
      if (member.isGone()) {
        return; // It is being destroyed, and is about to be detached.
      }
    } else if (arrives) {
      graph.changed(member.scene());
      member.moveTo(scene);
    }
    Seen seen = Seen.of(member);
    Seen above = Seen.of(parent);
    boolean isNews = arrives || (seen.above != above && seen.above != null);
    if (seen.above != above) {
      graph.changed(scene);
      seen.setAbove(above);
    }
    if (!member.isEnabled() && spatial.getParent() != null) {
      graph.parking.restore(spatial);
      member.setEnabled(true);
    }
    boolean isOff = above.isOff || !member.isEnabled();
    member.setHidden(above.isOff);
    if (isNews || isOff != seen.isOff) {
      seen.isOff = isOff;
      graph.torches.show(member.parts(), isOff ? null : (Node) scene.front());
      graph.parts.compare(member, missing);
      graph.transforms.note(member, seen);
      warnIfBack(member);
      for (Spatial child : graph.childrenOf(spatial)) {
        settle(child, member, missing);
      }
    }
  }

  /** Looks once more for a spatial or a part, and takes it for destroyed if it is in no scene. */
  void settleMissing(Member member) {
    if (member.isGone()) {
      return;
    } else if (member.whole() != member) {
      graph.parts.settleMissing(member);
      return;
    }
    List<Member> parts = new ArrayList<>(0);
    Spatial spatial = (Spatial) member.object();
    if (!findPlace(spatial, parts)) {
      graph.links.play().now(() -> bury(spatial, member, true));
    }
    parts.forEach(this::settleMissing);
  }

  /** Reports that a spatial which has left its scene is destroyed, and all that is below it. */
  void bury(Spatial spatial, @Nullable Member member, boolean isUnannounced) {
    if (member != null) {
      if (isUnannounced && isLinked(member)) {
        vanished.add(spatial);
      }
      graph.changed(member.scene());
      graph.torches.show(member.parts(), null);
      Seen.of(member).setAbove(null);
      member.remove();
    }
    graph.parking.restoreBelow(spatial);
    for (Spatial child : Spatials.ownChildren(spatial)) {
      bury(child, graph.links.memberOf(child), isUnannounced);
    }
  }

  private static boolean isLinked(Member whole) {
    return whole.isLinked()
        || whole.parts().stream()
            .map(whole.scene()::memberOf)
            .anyMatch(part -> part != null && part.isLinked());
  }

  private void warnIfBack(Member member) {
    if (!vanished.isEmpty() && vanished.remove(member.object())) {
      graph.links.warn(
          graph.nameOf(member)
              + " is back in scene \""
              + member.scene().id()
              + "\" after it was taken for destroyed, and has lost its ID and its links. To take it"
              + " out of play for a while, call SceneLinkState.setEnabled.");
    }
  }
}
