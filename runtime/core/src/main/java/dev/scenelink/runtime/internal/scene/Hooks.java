package dev.scenelink.runtime.internal.scene;

import static java.util.Objects.requireNonNull;

import dev.scenelink.runtime.adapter.Origin;
import dev.scenelink.runtime.adapter.PlayHooks;
import dev.scenelink.runtime.internal.link.Linking;
import dev.scenelink.runtime.internal.model.Node;
import java.util.Collections;
import java.util.List;

/** Tells the game of the objects that enter and leave play. Call it in a batch, and in no step. */
public final class Hooks {
  private final Linking linking;

  Hooks(Linking linking) {
    this.linking = linking;
  }

  /** Tells of each member that is in play and was not, and of each that is disabled and was not. */
  public void sync(List<Node> nodes) {
    for (Node node : nodes) {
      PlayHooks hooks = node.hooks;
      if (hooks == null
          || node.isGone()
          || node.scene.isVisit
          || node.scene.isOver()
          || !node.scene.hasEntered) {
        continue;
      }
      if (node.isOff()) {
        if (node.toldIn) {
          pause(Collections.singletonList(node));
        }
      } else if (!node.toldIn) {
        node.toldIn = true;
        node.toldOut = false;
        tell(node, hooks, true);
      }
    }
  }

  /** Tells of members that leave play and may come back. */
  void pause(List<Node> nodes) {
    for (Node node : nodes) {
      if (node.toldIn && requireNonNull(node.hooks).hearsEntries()) {
        left(Collections.singletonList(node));
      }
    }
  }

  /** Tells of members that leave play, or never enter it. */
  public void left(List<Node> nodes) {
    for (Node node : nodes) {
      if (node.hooks != null && !node.toldOut) {
        node.toldIn = false;
        node.toldOut = true;
        tell(node, node.hooks, false);
      }
    }
  }

  private void tell(Node node, PlayHooks hooks, boolean entered) {
    try {
      if (entered) {
        hooks.entered(node.object);
      } else {
        hooks.left(node.object);
      }
    } catch (RuntimeException e) {
      Origin origin = node.whole.origin;
      String name = origin == null ? null : origin.describe();
      linking.events.warn(
          "What was given to "
              + (entered ? "onSpawn" : "onDespawn")
              + " threw for "
              + (name != null ? name : "a " + node.object.getClass().getName())
              + ": "
              + e);
    }
  }
}
