package dev.scenelink.runtime.internal.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Members in the order of their joining. One that leaves leaves a gap, so a walk by position may go
 * on over frames, and while game code changes the scene.
 */
public final class Roster {
  private static final int AHEAD = 64;

  /** Keeps the compiler from dropping the reads. */
  int sink;

  private final boolean ofHolders;
  private @Nullable Node[] nodes = new Node[4];
  private int end;
  private int count;

  /** How many walks are under way. The gaps are closed only while there is none. */
  public int walks;

  Roster(boolean ofHolders) {
    this.ofHolders = ofHolders;
  }

  /** The position after the last member. */
  public int end() {
    return end;
  }

  public int count() {
    return count;
  }

  /** The member at a position, or null for a gap. */
  public @Nullable Node at(int position) {
    return nodes[position];
  }

  /**
   * Call it for each position of a walk in turn. It reads ahead, as a table's {@code Lookahead}
   * does.
   */
  public void lookAhead(int position) {
    if (position % AHEAD == 0) {
      int last = Math.min(position + AHEAD, end);
      for (int i = position; i < last; i++) {
        Node node = nodes[i];
        sink += node == null ? 0 : node.fieldsWithRows;
      }
      for (int i = position; i < last; i++) {
        Node node = nodes[i];
        sink += node != null && node.fieldsWithRows == 0 && node.object instanceof String ? 1 : 0;
      }
    }
  }

  public List<Node> snapshot() {
    List<Node> all = new ArrayList<>(count);
    for (int i = 0; i < end; i++) {
      if (nodes[i] != null) {
        all.add(nodes[i]);
      }
    }
    return all;
  }

  void add(Node node) {
    if (end == nodes.length && count < end / 2 && walks == 0) {
      List<Node> all = snapshot();
      Arrays.fill(nodes, null);
      end = 0;
      count = 0;
      for (Node each : all) {
        add(each);
      }
    } else if (end == nodes.length) {
      nodes = Arrays.copyOf(nodes, end + Math.max(4, end / 2));
    }
    if (ofHolders) {
      node.holderPosition = end;
    } else {
      node.position = end;
    }
    nodes[end++] = node;
    count++;
  }

  void remove(Node node) {
    nodes[ofHolders ? node.holderPosition : node.position] = null;
    count--;
  }
}
