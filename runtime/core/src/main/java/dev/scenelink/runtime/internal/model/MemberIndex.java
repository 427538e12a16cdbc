package dev.scenelink.runtime.internal.model;

import dev.scenelink.runtime.adapter.FrameBudget;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the member for an object among all scenes. The first few large scenes keep their own tables
 * and are asked one by one, so that joining and leaving cost them nothing. The others share a
 * table.
 */
public final class MemberIndex {
  private static final int MOST_ASKED = 4;
  private static final int LARGE = 2048;
  private static final int SLICE = 128;

  final MemberTable shared = new MemberTable();
  private final List<MemberTable> asked = new ArrayList<>();

  public @Nullable Node get(Object object) {
    int hash = System.identityHashCode(object);
    Node node = shared.get(object, hash);
    for (int i = 0; node == null && i < asked.size(); i++) {
      node = asked.get(i).get(object, hash);
    }
    return node;
  }

  /**
   * Has a scene's members be found from now on. It returns false if the frame ends first.
   *
   * @param more about how many are yet to be added
   */
  public boolean join(LoadedScene scene, int more, FrameBudget budget) {
    MemberTable own = scene.table;
    if (own == shared) {
      return true;
    } else if (!asked.contains(own)) {
      scene.keepsTable = own.count() + more >= LARGE && asked.size() < MOST_ASKED;
      own.reserve(scene.keepsTable ? more : 0);
      asked.add(own);
    }
    for (int done = 0; !scene.keepsTable && own.count() > 0; done++) {
      if (done % SLICE == 0 && budget.isSpent()) {
        return false;
      }
      shared.add(own.take());
    }
    if (!scene.keepsTable) {
      asked.remove(own);
      scene.table = shared;
    }
    return true;
  }

  /** Lets go of a scene's members. It returns false if the frame ends first. */
  public boolean leave(LoadedScene scene, FrameBudget budget) {
    for (; !scene.keepsTable && scene.membersLeft < scene.wholes.end(); scene.membersLeft++) {
      if (scene.membersLeft % SLICE == 0 && budget.isSpent()) {
        return false;
      }
      for (Node node = scene.wholes.at(scene.membersLeft); node != null; node = node.nextPart) {
        remove(scene, node);
      }
    }
    asked.remove(scene.table);
    scene.table = new MemberTable();
    return true;
  }

  void remove(LoadedScene scene, Node node) {
    if (!scene.table.remove(node) && scene.state != LoadedScene.State.NEW) {
      shared.remove(node);
    }
  }
}
