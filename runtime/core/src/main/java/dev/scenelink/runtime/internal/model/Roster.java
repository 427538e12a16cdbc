package dev.scenelink.runtime.internal.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Members in the order of their joining. One that leaves leaves a gap, so a walk by position may go
 * on over frames, and while game code changes the scene.
 */
public class Roster {
  /** How many walks are under way. The gaps are closed only while there is none. */
  public int walks;

  private @Nullable Node[] nodes = {};
  private int end;
  private int count;

  Roster() {}

  /** The position after the last member. */
  public final int end() {
    return end;
  }

  public final int count() {
    return count;
  }

  /** The member at a position, or null for a gap. */
  public final @Nullable Node at(int position) {
    return nodes[position];
  }

  public final List<Node> snapshot() {
    List<Node> all = new ArrayList<>(count);
    for (int i = 0; i < end; i++) {
      if (nodes[i] != null) {
        all.add(nodes[i]);
      }
    }
    return all;
  }

  final void add(Node node) {
    if (end == nodes.length && count < end / 2 && walks == 0) {
      end = 0;
      for (Node each : nodes) {
        if (each != null) {
          move(each, end++);
        }
      }
    } else if (end == nodes.length) {
      resize(2 * end + 4);
    }
    put(node, end);
    nodes[end++] = node;
    count++;
  }

  final void remove(Node node) {
    nodes[take(node)] = null;
    count--;
  }

  void move(Node node, int position) {
    nodes[take(node)] = null;
    put(node, position);
    nodes[position] = node;
  }

  /** Notes where a member is. */
  void put(Node node, int position) {
    node.position = position;
  }

  /** Returns where a member was. */
  int take(Node node) {
    return node.position;
  }

  void resize(int capacity) {
    nodes = Arrays.copyOf(nodes, capacity);
  }
}
