package dev.scenelink.jme3.internal.graph;

import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import dev.scenelink.runtime.adapter.FrameBudget;
import dev.scenelink.runtime.adapter.LiveScene;
import dev.scenelink.runtime.adapter.Member;
import java.util.ArrayList;
import java.util.List;

/**
 * Compares all of one scene's graph with its model, a slice at a time. If each member has the
 * parent and the attachments that it had, and each node as many children, nothing has changed; so
 * that much is told without looking anything up.
 *
 * <p>What is missing is taken for destroyed last, when all that has only moved has been found.
 */
final class Comparison {
  private static final int SLICE = 128;

  private final SceneGraph graph;
  private final LiveScene scene;
  private final List<Member> members;
  private final List<Member> parents = new ArrayList<>();
  private final List<Member> missing = new ArrayList<>();
  private int done;

  Comparison(SceneGraph graph, LiveScene scene) {
    this.graph = graph;
    this.scene = scene;
    this.members = scene.members();
  }

  /** Returns whether it is done. */
  boolean advance(FrameBudget budget) {
    while (done < members.size() + parents.size() + missing.size()) {
      if (done % SLICE == 0 && budget.isSpent()) {
        return false;
      }
      int step = done++;
      if (step < members.size()) {
        compare(members.get(step));
      } else if ((step -= members.size()) < parents.size()) {
        findChildren(parents.get(step));
      } else {
        graph.tracker.settleMissing(missing.get(step - parents.size()));
      }
    }
    return true;
  }

  private void compare(Member member) {
    if (member.isGone() || member.scene() != scene) {
      return;
    }
    Seen seen = Seen.of(member);
    Spatial spatial = seen.spatial;
    if (!graph.tracker.isInPlace(member) && !graph.tracker.findPlace(spatial, missing)) {
      missing.add(member);
      return;
    }
    graph.parts.compare(member, missing);
    graph.transforms.note(member, seen);
    if (spatial instanceof Node && ((Node) spatial).getQuantity() > 0) {
      parents.add(member);
    }
  }

  private void findChildren(Member parent) {
    Node node = (Node) parent.object();
    int children = node.getQuantity() + graph.parking.childrenOf(node).size();
    if (!parent.isGone() && (children != Seen.of(parent).children || !missing.isEmpty())) {
      graph.childrenOf(node).forEach(child -> graph.tracker.settle(child, parent, missing));
    }
  }
}
