package dev.scenelink.jme3.internal.graph;

import static java.util.Objects.requireNonNull;

import com.jme3.light.Light;
import com.jme3.scene.Node;
import com.jme3.scene.Spatial;
import com.jme3.scene.control.AbstractControl;
import dev.scenelink.runtime.adapter.Member;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds out what the game has done to controls, lights, cameras and motion events, and tells the
 * runtime. One that is on several spatials is a part of the one that it was first seen on.
 */
final class PartTracker {
  private final SceneGraph graph;

  PartTracker(SceneGraph graph) {
    this.graph = graph;
  }

  /** Reports a spatial's new parts, and adds those that may be gone to the list. */
  void compare(Member whole, List<Member> missing) {
    Seen seen = Seen.of(whole);
    if (!Attachments.areAsSeen(seen)) {
      Object[] before = seen.attachments;
      List<Object> claimed = new ArrayList<>();
      for (Object attachment : Attachments.of(seen.spatial)) {
        // One that is another's is left out, so that it is asked for again in case that lets go.
        if (claim(whole, attachment)) {
          claimed.add(attachment);
        }
      }
      seen.attachments = claimed.toArray();
      if (before.length > 0 || whole.parts().size() != claimed.size()) {
        Set<Object> present = Collections.newSetFromMap(new IdentityHashMap<>(claimed.size()));
        present.addAll(claimed);
        suspect(Arrays.asList(before), present, missing);
        suspect(whole.parts(), present, missing);
      }
    }
    for (Light light : Torches.movedBy(seen.spatial)) {
      claimTorch(whole, light);
    }
  }

  private void suspect(List<Object> parts, Set<Object> present, List<Member> missing) {
    for (Object object : parts) {
      Member part = present.contains(object) ? null : graph.links.memberOf(object);
      if (part != null) {
        missing.add(part);
      }
    }
  }

  /** Returns false if the attachment is a guest on this spatial. */
  private boolean claim(Member whole, Object attachment) {
    Member part = graph.links.memberOf(attachment);
    if (part != null && part.whole() == whole) {
      return true;
    } else if (part != null && isHeld(part)) {
      return graph.torches.moverOf(attachment) != null && part.scene().front() == whole.object();
    } else if (Attachments.isKept(attachment)
        && !Attachments.has((Spatial) whole.object(), attachment)) {
      return false;
    }
    graph.torches.forget(attachment);
    give(whole, attachment, part);
    return true;
  }

  private void claimTorch(Member mover, Light light) {
    Node root = (Node) requireNonNull(mover.scene().front());
    Member part = graph.links.memberOf(light);
    if (root != mover.object()
        && (part == null || part.whole().object() == root)
        && Attachments.has(root, light)) {
      graph.torches.add(light, (Spatial) mover.object(), root);
      give(mover, light, part);
    }
  }

  private void give(Member whole, Object object, @Nullable Member part) {
    graph.changed(whole.scene());
    if (part != null && part.scene() != whole.scene() && !part.scene().isLoaded()) {
      part.release();
    }
    if (part == null || part.isGone()) {
      whole.addPart(object, null);
    } else {
      graph.changed(part.scene());
      part.moveTo(whole);
    }
  }

  /** Whether the spatial that the model gives a part to still has it. */
  boolean isHeld(Member part) {
    Spatial host = (Spatial) part.whole().object();
    return graph.torches.moverOf(part.object()) == host
        ? graph.torches.isIntact((Light) part.object())
        : Attachments.has(host, part.object());
  }

  /** Takes a part that its spatial has lost for destroyed, unless another has it now. */
  void settleMissing(Member part) {
    Object object = part.object();
    if (isHeld(part)) {
      return;
    }
    Spatial host =
        graph.torches.moverOf(object) != null
            ? (Spatial) part.scene().front()
            : Attachments.declaredHost(object);
    graph.torches.forget(object);
    if (host != null) {
      Member whole =
          graph.tracker.findPlace(host, new ArrayList<>()) ? graph.links.memberOf(host) : null;
      if (whole != null && Attachments.has(host, object)) {
        claim(whole, object);
      }
    } else if (!(object instanceof AbstractControl) && part.isLinked()) {
      graph.search();
    }
    if (!part.isGone() && !isHeld(part)) {
      graph.changed(part.scene());
      part.remove();
    }
  }
}
