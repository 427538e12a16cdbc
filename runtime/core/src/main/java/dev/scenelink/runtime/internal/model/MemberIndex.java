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

  private final MemberTable shared = new MemberTable();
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
  public boolean join(Members members, int more, FrameBudget budget) {
    MemberTable own = members.table;
    if (own != shared && !asked.contains(own)) {
      members.keepsTable = own.count() + more >= LARGE && asked.size() < MOST_ASKED;
      members.enterAll(members.keepsTable ? more : 0);
      asked.add(own);
    }
    if (own == shared || members.keepsTable) {
      return true;
    }
    for (int done = 0; own.count() > 0; done++) {
      if (done % SLICE == 0 && budget.isSpent()) {
        return false;
      }
      members.joined = members.joined % (own.end() - 1) + 1;
      Node node = own.at(members.joined);
      if (node != null) {
        own.remove(node);
        shared.add(node);
      }
    }
    asked.remove(own);
    members.table = shared;
    return true;
  }

  /** Lets go of a scene's members. It returns false if the frame ends first. */
  public boolean leave(Members members, FrameBudget budget) {
    for (; !members.keepsTable && members.left < members.wholes.end(); members.left++) {
      if (members.left % SLICE == 0 && budget.isSpent()) {
        return false;
      }
      for (Node node = members.wholes.at(members.left); node != null; node = node.nextPart) {
        remove(members, node);
      }
    }
    asked.remove(members.table);
    members.table = new MemberTable();
    return true;
  }

  void remove(Members members, Node node) {
    if (!members.table.remove(node) && node.scene.state != LoadedScene.State.NEW) {
      shared.remove(node);
    }
  }
}
